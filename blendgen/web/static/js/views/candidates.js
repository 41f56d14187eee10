// The candidates: a row for each recipe, with its other cuts folded under it.

import { approve, reject, shortlist } from "../decisions.js";
import { byId, fill, h } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { state, update, watch } from "../state.js";
import { explanation, more, refresh, rows, select, selectedRow, unfold } from "../suggestions.js";
import { counted, has, sentence } from "../text.js";
import { decimal, finding, recipe, signed, spelling } from "./derivation.js";
import { clearFilters, isFiltered } from "./filters.js";

const list = byId("candidate-list");

/** What sets a name apart: the terms of its score that are furthest from the list's average. */
function why({ reasons }) {
  const listed = state.found.candidates.flatMap((candidate) => candidate.reasons);
  const usual = (name) =>
    listed.reduce((sum, other) => sum + (other.name === name ? other.value : 0), 0) /
    state.found.candidates.length;
  const edges = reasons.map((reason) => ({ ...reason, edge: reason.value - usual(reason.name) }));
  edges.sort((one, other) => other.edge - one.edge);
  const strengths = edges.filter(({ value }) => value > 0).slice(0, 2);
  const weakness = edges.findLast(({ value }) => value <= -0.5);
  return [...strengths, ...(weakness ? [weakness] : [])]
    .map(({ name, value }) => `${name} ${signed(value)}`)
    .join(" · ");
}

function tools({ name, candidate }) {
  const button = (picture, label, action) => iconButton(picture, label, action, { tabindex: -1 });
  return h(
    "span.tools",
    {},
    candidate && button("like", `More like ${name}`, () => update({ like: candidate })),
    button("shortlisted", `Shortlist ${name}`, () => shortlist(name)),
    button("close", `Reject ${name}`, () => reject(name)),
    button("approved", `Approve ${name}`, () => approve(name)),
  );
}

function foldButton(row, isOpen) {
  const onclick = (event) => {
    event.stopPropagation();
    unfold(!isOpen, row);
  };
  return h(
    "button.quiet.cuts",
    { tabindex: -1, onclick },
    counted(row.cuts.length, "cut"),
    icon("fold"),
  );
}

function drawRow(row, at, rank) {
  const { name, parent, cuts } = row;
  const { candidate } = explanation(name) ?? {};
  const isOpen = cuts?.length ? state.unfolded.includes(name) : null;
  const status =
    name === state.entry.french ? "approved" : has(state.entry.shortlist, name) && "shortlisted";
  const attributes = {
    id: `candidate-${at}`,
    role: "treeitem",
    "aria-level": parent ? 2 : 1,
    "aria-expanded": isOpen,
    "data-name": name,
    onclick: () => select(name),
  };
  const sound = [candidate?.ipa && `/${candidate.ipa}/`, [...name].length]
    .filter(Boolean)
    .join(" · ");
  return h(
    parent ? "div.candidate.cut" : "div.candidate",
    attributes,
    status
      ? h(`span.rank.${status}`, { role: "img", "aria-label": status }, icon(status))
      : h("span.rank", {}, rank),
    h("span.name.clip", {}, candidate ? spelling(candidate) : name),
    h("span.sound.clip", { title: "Pronunciation and length" }, sound),
    candidate && [
      h("span.recipe.clip", {}, recipe(candidate)),
      h("span.why.clip", {}, `${decimal(candidate.score)}: ${why(candidate)}`),
      h("span.device", {}, candidate.device),
      candidate.findings.length > 0 && h("span.findings", {}, candidate.findings.map(finding)),
    ],
    tools(row),
    isOpen !== null && foldButton(row, isOpen),
  );
}

function drawEmpty({ found, problem }) {
  const clear = isFiltered() && h("button", { onclick: clearFilters }, "Clear the filters");
  if (problem)
    return [h("p", {}, sentence(problem)), h("button", { onclick: refresh }, "Try again"), clear];
  if (!found) return h("p.waiting", {}, "Looking for names…");
  if (rows().length || found.more) return null;
  if (!clear)
    return h(
      "p",
      {},
      "No candidate. Correct the reading, describe the name, or add a French word.",
    );
  return [h("p", {}, "No candidate passes these filters."), clear];
}

function highlight() {
  const name = selectedRow()?.name;
  for (const row of list.children) row.ariaSelected = row.dataset.name === name;
  list.setAttribute("aria-activedescendant", list.querySelector("[aria-selected=true]")?.id ?? "");
  list.classList.toggle("resting", Boolean(state.trial.trim()));
}

watch(["found", "entry", "unfolded", "dismissed", "explained", "problem"], () => {
  let rank = 0;
  fill(
    list,
    rows().map((row, at) => drawRow(row, at, row.parent ? "" : ++rank)),
  );
  fill(byId("candidates-empty"), drawEmpty(state));
  byId("more").hidden = !state.found?.more;
  highlight();
  // Observing afresh reports the button even if it never left the view.
  endOfList.disconnect();
  endOfList.observe(byId("more"));
});

watch(["selected", "trial", "unfolded", "ranking"], () => {
  highlight();
  list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
});
watch(["searching"], ({ searching }) => (byId("candidates").ariaBusy = searching));

const endOfList = new IntersectionObserver((changes) => changes.at(-1).isIntersecting && more());
byId("more").onclick = more;
// The rows are drawn anew at every change, so the focus belongs on the list and not on a button.
list.onmousedown = (event) => {
  if (!event.target.closest("button")) return;
  event.preventDefault();
  list.focus({ preventScroll: true });
};
