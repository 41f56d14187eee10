// Importing a file, dropped anywhere on the page or chosen, and the account of what was read.

import { call, get } from "../api.js";
import { firstToApprove, loadCast, open } from "../cast.js";
import { byId, h, onSubmit } from "../dom.js";
import { adopt, done, enqueue } from "../saving.js";
import { state, update } from "../state.js";
import { counted, number } from "../text.js";
import { closeDialog, showDialog } from "./dialog.js";
import { toast } from "./notices.js";

const FIELDS = {
  name: "English name",
  about: "Description",
  french: "French name",
  family: "Family",
  parts: "Reading",
  ideas: "Ideas",
  tone: "Tone",
  id: "Id",
};
const MOST_REMARKS = 200;

/** The command line's advice on options has no use here, where the form takes its place. */
const withoutOptions = (message) => message.replace(/; use --.*| \(see --.*\)$/, "");

function layoutForm(file, layout, isOpen) {
  const field = (name, label) =>
    h("label", {}, label, h("input", { name, value: layout[name], autocomplete: "off" }));
  const separators = ["", "comma", "semicolon", "tab", "pipe", "none"].map((value) =>
    h("option", { value, selected: value === layout.separator }, value || "automatic"),
  );
  const form = h(
    "form.layout",
    {},
    h("p.muted", {}, "Give each column’s heading, or its number if the file has no header."),
    Object.entries(FIELDS).map(([name, label]) => field(name, label)),
    h("label", {}, "Separator", h("select", { name: "separator" }, separators)),
    field("sheet", "Sheet"),
    h("button", {}, "Import again"),
  );
  onSubmit(form, () => importFile(file, Object.fromEntries(new FormData(form))));
  return h("details", { open: isOpen }, h("summary", {}, "Choose the columns"), form);
}

function summary({ added, updated, unchanged, approved }) {
  const counts = `${counted(added, "name")} added, ${number(updated)} updated, ${number(unchanged)} unchanged.`;
  return approved ? `${counts} ${counted(approved, "French name")} approved.` : counts;
}

function showReport(file, layout, report) {
  const skipped = report.skipped.map(([row, reason]) => `row ${row} skipped: ${reason}`);
  const remarks = [...report.remarks.map(withoutOptions), ...report.conflicts, ...skipped];
  if (!remarks.length) {
    closeDialog();
    byId("candidate-list").focus();
    return toast(summary(report));
  }
  const shown = remarks.slice(0, MOST_REMARKS);
  if (remarks.length > shown.length)
    shown.push(`and ${number(remarks.length - shown.length)} more`);
  showDialog(
    `Imported ${file.name}`,
    h("p", {}, summary(report)),
    h(
      "ul.remarks",
      { tabindex: 0 },
      shown.map((remark) => h("li", {}, remark)),
    ),
    layoutForm(file, layout, false),
    h("footer", {}, h("button.primary", { onclick: closeDialog, autofocus: true }, "Done")),
  );
}

async function importFile(file, layout = {}) {
  const query = new URLSearchParams({
    file: file.name,
    separator: layout.separator ?? "",
    sheet: layout.sheet ?? "",
  });
  for (const name of Object.keys(FIELDS)) {
    if (layout[name]?.trim()) query.append("column", `${name}=${layout[name].trim()}`);
  }
  const run = async () => {
    showDialog(`Importing ${file.name}`, h("p.waiting", {}, "Reading the file…"));
    try {
      return await call("POST", `import?${query}`, file);
    } catch (error) {
      const form = error.status === 422 && layoutForm(file, layout, error.message.includes("--"));
      showDialog(
        "Nothing was imported",
        h("p.problem", { role: "alert" }, withoutOptions(error.message)),
        form,
      );
    }
  };
  const report = await enqueue({ label: `Import ${file.name}`, run });
  if (!report) return;
  if (report.added || report.updated) done.length = 0; // the next undo is the import's
  try {
    await loadCast();
    if (state.current === null) await open(firstToApprove());
    else adopt(await get(`entries/${state.current}`));
  } catch (error) {
    update({ offline: error.message });
  }
  showReport(file, layout, report);
}

byId("import").onclick = byId("welcome-import").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  if (target.files.length) importFile(target.files[0]);
  target.value = "";
};

addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  byId("drop").hidden = false;
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || (byId("drop").hidden = true));
addEventListener("drop", (event) => {
  byId("drop").hidden = true;
  const { files } = event.dataTransfer;
  if (!files.length) return;
  event.preventDefault();
  if (files.length > 1) toast("Drop one file at a time. Nothing was imported.", { isError: true });
  else importFile(files[0]);
});
