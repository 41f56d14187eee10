// The French words, a column for each idea.

import { mark } from "../decisions.js";
import { byId, fill, h, onSubmit } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { keyOf } from "../keys.js";
import { state, update, watch } from "../state.js";
import { showRelatives, showTranslations } from "../suggestions.js";
import { has, tidy } from "../text.js";

/** For a route: a short label, and what it means. Any other route is shown by its own name. */
const ROUTES = {
  thesaurus: ["direct", "a word for it, from the thesaurus"],
  evocation: ["evokes", "brings it to mind"],
  translation: ["direct", "a translation"],
  cognate: ["cognate", "spelt alike in both languages"],
  kin: ["via", "through an English synonym"],
  association: ["via", "through an English word that goes with it"],
  synonym: ["syn.", "a French synonym"],
};
const board = byId("columns");

function wordRow({ text, sense, route, path }, column) {
  const isPinned = has(state.entry.pinned, text);
  // "More like this" pins a candidate's words for one search only.
  const reached = route === "pinned" && !isPinned ? "liked" : route;
  const [short, long] = ROUTES[reached] ?? [reached, reached];
  const actions = {
    pin: () => mark("pinned", text),
    b: () => mark("banned", text, true),
    r: () => showRelatives(text, column.idea ?? column.after),
  };
  const onkeydown = (event) => {
    const action = !event.ctrlKey && !event.metaKey && actions[keyOf(event)];
    if (!action) return;
    event.preventDefault();
    if (action === actions.b)
      (neighbour(event.target, "ArrowDown") ?? neighbour(event.target, "ArrowUp"))?.focus();
    action();
  };
  const pin = {
    tabindex: -1,
    title: `${text}${sense && ` “${sense}”`}\n${path.join(" → ")}: ${long}\nClick to ${isPinned ? "unpin" : "pin"}`,
    "aria-pressed": isPinned,
    "data-key": `${column.title}/${text}`,
    // A pin reorders the column, so the second click of a double click would land on another word.
    onclick: ({ detail }) => detail < 2 && actions.pin(),
    onkeydown,
  };
  const how = h(
    "span.route.clip",
    {},
    path.length > 2 && reached in ROUTES ? `${short} ${path.at(-2)}` : short,
  );
  const label = [h("span.text", { lang: "fr" }, text), h("span.sense.clip", {}, sense), how];
  const tools = [
    iconButton("pin", `${isPinned ? "Unpin" : "Pin"} ${text}`, actions.pin, { tabindex: -1 }),
    iconButton("relatives", `Relatives of ${text}`, actions.r, { tabindex: -1 }),
    iconButton("ban", `Ban ${text}`, actions.b, { tabindex: -1 }),
  ];
  return h(
    "li",
    {},
    h("button.word", pin, isPinned && icon("pin"), label),
    h("span.tools", {}, tools),
  );
}

function drawColumn(column) {
  const isBrowsed = column === state.browsed;
  const words = column.words.filter(({ text }) => !has(state.entry.banned, text));
  const close =
    isBrowsed && iconButton("close", "Close this column", () => update({ browsed: null }));
  const why = [column.role, column.is_part && "in the name"].filter(Boolean).join(", ") || "also";
  const source = !isBrowsed && column.idea && h("span.muted", {}, why);
  return h(
    isBrowsed ? "div.column.browsed" : "div.column",
    { role: "group", "aria-label": column.title },
    h("header", {}, h("h3.clip", {}, column.title), source, close),
    h(
      "ul",
      { tabindex: -1 },
      words.length ? words.map((word) => wordRow(word, column)) : h("li.empty", {}, "No words."),
    ),
  );
}

function drawColumns({ found, entry, browsed }) {
  if (!entry) return fill(board);
  const columns = (found?.columns ?? []).map((column) => ({
    ...column,
    title: column.idea || "Endings and others",
  }));
  if (browsed)
    columns.splice(columns.findIndex(({ idea }) => idea === browsed.after) + 1, 0, browsed);
  const scrolls = new Map(
    [...board.children].map((column) => [column.ariaLabel, column.lastChild.scrollTop]),
  );
  fill(board, columns.map(drawColumn));
  for (const column of board.children)
    column.lastChild.scrollTop = scrolls.get(column.ariaLabel) ?? 0;
  // Hundreds of words make one stop for Tab; the arrows move among them.
  board.querySelector(".word")?.setAttribute("tabindex", 0);
}

function neighbour(word, key) {
  const [item, column] = [word.closest("li"), word.closest(".column")];
  if (key === "ArrowDown") return item.nextSibling?.firstChild;
  if (key === "ArrowUp") return item.previousSibling?.firstChild;
  const words = (
    key === "ArrowRight" ? column.nextSibling : column.previousSibling
  )?.querySelectorAll(".word");
  return words?.[Math.min([...item.parentNode.children].indexOf(item), words.length - 1)];
}

function steeringChip(list, text) {
  const [name, verb] = list === "pinned" ? ["pin", "Unpin"] : ["ban", "Unban"];
  const attributes = {
    "aria-label": `${verb} ${text}`,
    title: verb,
    onclick: () => mark(list, text, false),
  };
  return h(
    `button.chip.${list}`,
    attributes,
    icon(name),
    h("span", { lang: "fr" }, text),
    icon("close"),
  );
}

let steering = "";
watch(["entry"], ({ entry }) => {
  // Most changes to an entry leave the words alone, and there are hundreds to draw.
  const now = JSON.stringify([entry?.number, entry?.pinned, entry?.banned]);
  if (now === steering) return;
  steering = now;
  const chips = entry
    ? ["pinned", "banned"].flatMap((list) => entry[list].map((text) => steeringChip(list, text)))
    : [];
  fill(
    byId("steering"),
    chips.length ? chips : h("span.muted", {}, "Click a word to build on it."),
  );
  drawColumns(state);
});
watch(["found", "browsed"], drawColumns);
watch(["browsed"], () =>
  board.querySelector(".browsed")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
);
watch(["current"], () => {
  board.scrollLeft = 0;
  byId("word").value = "";
});

board.onkeydown = (event) => {
  if (!event.key.startsWith("Arrow") || !event.target.matches(".word")) return;
  event.preventDefault();
  neighbour(event.target, event.key)?.focus();
};

byId("word").oninput = ({ target }) => showTranslations(tidy(target.value));
byId("word").onkeydown = (event) => {
  if (event.key !== "ArrowDown") return;
  event.preventDefault();
  board.querySelector(".word")?.focus();
};
onSubmit(byId("word-form"), async () => {
  const word = tidy(byId("word").value);
  if (!word || !state.entry) return;
  byId("candidate-list").focus();
  showTranslations("");
  if (await mark("pinned", word, true)) byId("word").value = "";
});
