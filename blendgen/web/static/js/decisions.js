// What a translator decides. Each of these is saved at once, and can be undone.

import { call, get } from "./api.js";
import { leaveIfGone, loadCast, open, step } from "./cast.js";
import { adopt, done, enqueue, record, save } from "./saving.js";
import { state, update } from "./state.js";
import { explanation, findingsOf, inHand, rows } from "./suggestions.js";
import { has, same, tidy, without } from "./text.js";
import { confirm } from "./views/dialog.js";
import { toast } from "./views/notices.js";

const edit = (label, fields) => save(label, (entry) => ["PATCH", "", fields(entry)]);

const VERBS = {
  pinned: ["Pin", "Unpin"],
  banned: ["Ban", "Unban"],
  shortlist: ["Shortlist", "Unlist"],
  rejected: ["Reject", "Restore"],
};

/** The words that the page shows for a name, unless the project has settled them. */
function shownWords(name, entry) {
  if (entry !== state.entry || name === entry.french || Object.hasOwn(entry.words, name)) return;
  const suggested = state.found?.words ?? {};
  return Object.hasOwn(suggested, name) ? suggested[name] : explanation(name)?.candidate?.parts;
}

/** Puts a word or a name on one of the entry's lists, or takes it off. */
export function mark(list, text, isOn = !has(state.entry[list], text)) {
  const words = list === "shortlist" && isOn && shownWords(text, state.entry);
  const fields = (entry) => ({
    [list]: [...without(entry[list], text), ...(isOn ? [text] : [])],
    ...(words && { words: { [text]: words } }),
  });
  return edit(`${VERBS[list][isOn ? 0 : 1]} ${text}`, fields);
}

/** No parts at all leaves the reading to the engine again. */
export const read = (parts) =>
  edit(parts.length ? `Read as ${parts.join(" + ")}` : "Reset the reading", () => ({ parts }));

/** Each is "body:crab", "trait:shy" or a bare word. None at all leaves them to the engine again. */
export const setIdeas = (ideas) =>
  edit(ideas.length ? `Set the ideas to ${ideas.join(", ")}` : "Reset the ideas", () => ({
    ideas,
  }));

export const setTone = (tone) =>
  edit(tone ? `Make the tone ${tone}` : "Reset the tone", () => ({ tone }));

export function shortlist(name = inHand()) {
  if (name) mark("shortlist", name);
}

export function reject(name = inHand()) {
  if (!name) return;
  if (same(name, state.entry.french)) return toast(`${name} is approved. Reopen it first.`);
  const all = rows();
  const at = all.findIndex((row) => row.name === name);
  const after = all.slice(at + 1).find((row) => row.parent !== name) ?? all[at - 1];
  update({
    dismissed: [...state.dismissed, name],
    trial: "",
    selected: at < 0 ? state.selected : after?.name,
  });
  mark("rejected", name, true).then(() => update({ dismissed: without(state.dismissed, name) }));
}

export async function approve(name = inHand(), entry = state.entry) {
  if (!name) return false;
  const words = shownWords(name, entry);
  // A name that the engine cannot check is still the translator's to approve.
  const findings = await findingsOf(name, entry).catch(() => []);
  const faults = findings
    .filter(({ severity }) => severity === "severe")
    .map(({ message }) => message);
  if (faults.length && !(await confirm(`Approve ${name}?`, faults.join(" "), "Approve anyway")))
    return false;
  const saved = await save(
    `Approve ${name}`,
    () => ["POST", "/approve", { french: name, words }],
    entry.number,
  );
  if (saved) toast(`${saved.name} is now ${saved.french}.`, { action: ["Undo", undo] });
  return Boolean(saved);
}

export const setGrammar = (fields) =>
  save("Correct the grammar", ({ french }) => ["POST", "/approve", { french, ...fields }]);

export const reopen = () => save(`Reopen ${state.entry.name}`, () => ["POST", "/reopen", {}]);

/** Opens the name if the cast already has it, and adds it otherwise. */
export async function add(typed, about = "") {
  const name = tidy(typed);
  const known = state.cast.find((row) => same(row.name, name));
  const label = `Add ${name}`;
  const run = async () => record(label, await call("POST", "entries", { name, about }));
  const entry = known ?? (await enqueue({ label, run }));
  if (!entry) return false;
  update({ search: "", status: "" });
  await open(entry.number);
  if (known && about && state.entry) edit("Edit the description", () => ({ about }));
  return true;
}

export async function remove() {
  const { name, number } = state.entry;
  if (!(await save(`Remove ${name}`, () => ["POST", "/remove", {}]))) return;
  if (state.current === number) step(1);
  update({ cast: state.cast.filter((row) => row.number !== number) });
  leaveIfGone();
  toast(`Removed ${name}.`, { action: ["Undo", undo] });
}

/** Takes back this tab's last change. Any other may be someone else's, so it is confirmed first. */
export function undo() {
  return enqueue({
    label: "Undo",
    async run() {
      const last = done.at(-1) ?? (await earlierChange());
      if (!last) return;
      const undone = await call("POST", "undo", { change: last.change }).catch((error) => {
        if (error.status === 409) done.pop();
        throw error;
      });
      done.pop();
      toast(`Undone: ${last.label}.`);
      // The undo is saved; should showing it fail, it must not be offered for a retry.
      await showUndone(undone.entries).catch((error) => update({ offline: error.message }));
    },
  });
}

async function earlierChange() {
  const [latest] = await get("history?n=1");
  if (!latest) return toast("There is nothing to undo.");
  const text = `The project’s last change is “${latest.label}”, made on ${new Date(latest.time).toLocaleString()}.`;
  return (
    (await confirm("Undo an earlier change?", text, "Undo it")) && {
      change: latest.number,
      label: latest.label,
    }
  );
}

async function showUndone(numbers) {
  await loadCast();
  leaveIfGone();
  if (numbers.length === 1 && state.cast.some((row) => row.number === numbers[0]))
    await open(numbers[0]);
  if (state.current !== null) adopt(await get(`entries/${state.current}`));
}
