// The keyboard. One table drives both the shortcuts and their help.

import { switchLists } from "./advice.js";
import { next, open, step } from "./cast.js";
import { approve, read, reject, shortlist } from "./decisions.js";
import { isDialogOpen, showDialog } from "./dialogs/dialog.js";
import { showRenaming } from "./dialogs/renaming.js";
import { byId, goHome, h } from "./dom.js";
import { isTyping } from "./focus.js";
import { redo, undo } from "./saving/history.js";
import { state, update } from "./state.js";
import { inHand, move, selectedRow, shownList, unfold } from "./suggestions.js";

function focus(id, { selectAll = true } = {}) {
  const field = byId(id);
  field.focus();
  field.setSelectionRange(selectAll ? 0 : field.value.length, field.value.length);
}

function tweak() {
  update({ trial: inHand() });
  focus("trial", { selectAll: false });
}

function chooseReading(digit) {
  const reading = state.readings[digit - 1];
  if (reading && state.entry) read(reading.parts);
}

function moreLikeThis() {
  const row = selectedRow();
  const like = row?.candidate ?? shownList()?.candidates.find(({ name }) => name === row?.parent);
  update({ like: like?.parts.length && like.name !== state.like?.name ? like : null });
}

/** Goes to the first word of the highlighted name, where the arrows and Enter take over. */
const toWords = (tool) =>
  byId("candidate-list").querySelector(`[aria-selected=true] .${tool}`)?.focus();

/** By group: the keys as `KeyboardEvent.key` has them, how help shows them, what they do. */
const ON_A_NAME = {
  Candidates: [
    [["ArrowDown", "j"], "↓ J", "Next candidate", () => move(1)],
    [["ArrowUp", "k"], "↑ K", "Previous candidate", () => move(-1)],
    [
      ["ArrowRight", "ArrowLeft"],
      "→ ←",
      "Unfold or fold its other cuts",
      (key) => unfold(key === "ArrowRight"),
    ],
    [["m"], "M", "More like this one", moreLikeThis],
    [["v"], "V", "The adviser’s list, or the engine’s", switchLists],
    [
      ["p", "b"],
      "P B",
      "Pin or ban one of its words",
      (key) => toWords(key === "p" ? "pin" : "ban"),
    ],
    [["e"], "E", "Edit it as your own", tweak],
    [["t"], "T", "Try your own name", () => focus("trial")],
  ],
  Decide: [
    [["s"], "S", "Shortlist", () => shortlist()],
    [["x"], "X", "Reject", () => reject()],
    [["a"], "A", "Approve", () => approve()],
    [["A"], "Shift+A", "Approve, then go to the next", async () => (await approve()) && next()],
    [["c"], "C", "Write a note", () => focus("note", { selectAll: false })],
  ],
  Steer: [
    [[..."123456789"], "1 … 9", "Choose a reading", chooseReading],
    [["r"], "R", "Edit the reading", () => focus("parts")],
    [["i"], "I", "Edit the ideas", () => focus("ideas")],
    [["o"], "O", "Choose the tone", () => byId("tone").focus()],
    [["y"], "Y", "Choose the kind", () => byId("kind").focus()],
    [["l"], "L", "Edit the family", () => focus("family")],
    [["g"], "G", "Go to the filters", () => byId("max-length").focus()],
    [["F2"], "F2", "Correct the English name", showRenaming],
    [["d"], "D", "Edit the description", () => focus("about", { selectAll: false })],
    [["w"], "W", "Add or look up a word", () => focus("word")],
    [
      ["f"],
      "F",
      "Go to the French words",
      () => byId("columns").querySelector("[tabindex='0']")?.focus(),
    ],
  ],
};
const ANYWHERE = {
  Cast: [
    [["n"], "N", "Next name to approve", next],
    [["J", "K"], "Shift+J Shift+K", "Name below, name above", (key) => step(key === "J" ? 1 : -1)],
    [["/"], "/", "Search", () => focus("search")],
    [["+"], "+", "New name", () => open(null)],
    [["u"], "U Ctrl+Z", "Undo", () => undo()],
    [["U"], "Shift+U Ctrl+Y", "Redo", redo],
    [["?"], "?", "This help", showHelp],
  ],
};
/** Handled by the views that they belong to. */
const IN_PLACE = {
  "Among the French words": [
    [[], "Enter", "Pin or unpin"],
    [[], "B", "Ban"],
    [[], "R", "Open its relatives"],
  ],
  "While typing": [
    [[], "Enter", "Shortlist your own name"],
    [[], "Ctrl+Enter", "Approve your own name"],
    [[], "Esc", "Back to the candidates"],
  ],
};

export function showHelp() {
  const line = ([, shown, meaning]) => [
    h("dt", {}, meaning),
    h(
      "dd",
      {},
      shown.split(" ").map((key) => (key === "…" ? key : h("kbd", {}, key))),
    ),
  ];
  const groups = Object.entries({ ...ON_A_NAME, ...ANYWHERE, ...IN_PLACE });
  const sections = groups.map(([title, keys]) =>
    h("section", {}, h("h3", {}, title), h("dl", {}, keys.map(line))),
  );
  showDialog("Keyboard shortcuts", h("div.shortcuts", {}, sections));
}

/** The key pressed, in upper case only if Shift is down: Caps Lock must not change a shortcut. */
export function keyOf({ key, shiftKey }) {
  if (key.length > 1) return key;
  return shiftKey ? key.toUpperCase() : key.toLowerCase();
}

addEventListener("keydown", (event) => {
  if (
    event.defaultPrevented ||
    event.isComposing ||
    event.altKey ||
    isDialogOpen() ||
    !state.project
  )
    return;
  if (event.key === "Escape") {
    event.preventDefault();
    if (event.target === byId("candidate-list")) update({ trial: "", like: null, browsed: null });
    return goHome();
  }
  if (isTyping()) return;
  const isCommand = event.ctrlKey || event.metaKey;
  const key = isCommand ? { z: "u", Z: "U", y: "U" }[keyOf(event)] : keyOf(event);
  const shortcuts = Object.values({ ...(state.current && ON_A_NAME), ...ANYWHERE }).flat();
  const [, , , action] = shortcuts.find(([keys]) => keys.includes(key)) ?? [];
  if (!action) return;
  event.preventDefault();
  // A key held down may run through a list, but must not decide on all of it.
  if (!event.repeat || /^(Arrow.*|[jkn])$/i.test(key)) action(key);
});
