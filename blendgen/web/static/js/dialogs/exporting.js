// Downloads the glossary in any format.

import { request } from "../api.js";
import { byId, h } from "../dom.js";
import { whenSaved } from "../saving/queue.js";
import { state } from "../state.js";
import { counted, fileName, number, sentence } from "../text.js";
import { showDialog } from "./dialog.js";

async function download({ name, suffix }, options) {
  await whenSaved();
  const response = await request("GET", `export/${name}?${new URLSearchParams(options)}`);
  const href = URL.createObjectURL(await response.blob());
  const file = fileName(state.project.file).replace(/\.[^.]*$/, "") + suffix;
  h("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return file;
}

byId("export").onclick = () => {
  const approved = state.cast.filter(({ status }) => status === "approved").length;
  const outcome = h("p", { role: "status" });
  const [unapproved, notes] = [1, 2].map(() => h("input", { type: "checkbox" }));
  const buttons = state.project.formats.map((format) => {
    const onclick = async () => {
      try {
        const file = await download(format, {
          unapproved: unapproved.checked,
          notes: notes.checked,
        });
        Object.assign(outcome, { className: "muted", textContent: `Downloaded ${file}.` });
      } catch (error) {
        Object.assign(outcome, { className: "problem", textContent: sentence(error.message) });
      }
    };
    return h(
      "button",
      { onclick },
      h("strong", {}, format.label),
      h("span.muted", {}, format.suffix),
    );
  });
  unapproved.onchange = () => {
    state.project.formats.forEach(({ marks_drafts }, at) => {
      buttons[at].disabled = unapproved.checked && !marks_drafts;
      buttons[at].title = buttons[at].disabled
        ? "This format cannot mark a name as unapproved"
        : "";
    });
  };
  showDialog(
    "Export",
    h("p", {}, `${number(approved)} of ${counted(state.cast.length, "name")} approved.`),
    h("label.inline", {}, unapproved, "Add the unapproved names, marked as such"),
    h("label.inline", {}, notes, "Add my private notes"),
    h("div.formats", {}, buttons),
    outcome,
  );
};
