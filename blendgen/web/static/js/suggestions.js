// Asks the engine whenever something that steers it changes, and tracks the name in hand.

import { Latest, call } from "./api.js";
import { open } from "./cast.js";
import { state, update, watch } from "./state.js";
import { has, tidy } from "./text.js";
import { toast } from "./views/notices.js";

const PAGE = 10;
const LONGEST_LIST = 200;
const TYPING_MS = 150;
const [suggesting, splitting, explaining, browsing] = Array.from({ length: 4 }, () => new Latest());
let asked = "";

const ask =
  (verb, body, { number } = state.entry) =>
  (signal) =>
    call("POST", `entries/${number}/${verb}`, body, signal);

function suggest(n, { isFresh }) {
  update({ searching: true });
  return suggesting.ask(ask("suggest", { n, ...state.filters, like: state.like?.parts ?? [] }), {
    answer(found) {
      const readings = state.entry.parts.length ? state.readings : found.readings;
      const selected = state.found ? "" : state.entry.french || state.entry.draft;
      const fresh = isFresh ? { selected, unfolded: [], ranking: state.ranking + 1 } : {};
      update({ found, readings, searching: false, problem: "", ...fresh });
    },
    failure: (error) => update({ found: null, searching: false, problem: error.message }),
  });
}

export const refresh = () => (state.entry ? suggest(PAGE, { isFresh: true }) : open(state.current));

export function more() {
  if (state.searching || !state.found?.more) return;
  suggest(Math.min(3 * Math.max(state.found.candidates.length, PAGE), LONGEST_LIST), {
    isFresh: false,
  });
}

watch(["current"], () => {
  for (const line of [suggesting, splitting, explaining, browsing]) line.cancel();
  asked = "";
  const lists = { readings: [], unfolded: [], dismissed: [], explained: new Map() };
  update({
    found: null,
    like: null,
    browsed: null,
    problem: "",
    selected: "",
    trial: "",
    ...lists,
  });
});

let rejections = 0;
watch(["entry", "filters", "like"], ({ entry, filters, like }) => {
  if (!entry) return;
  const question = JSON.stringify([
    entry.about,
    entry.family,
    entry.parts,
    entry.ideas,
    entry.tone,
    entry.pinned,
    entry.banned,
    filters,
    like,
  ]);
  // A rejection only takes a row away, but lifting one may bring back a row that was never sent.
  const isRestored = entry.rejected.length < rejections;
  rejections = entry.rejected.length;
  if (question === asked && !isRestored) return;
  asked = question;
  update({ explained: new Map(), dismissed: [] });
  refresh();
  if (entry.parts.length && !state.readings.length) {
    // A name that cannot be read is reported by `suggest`.
    splitting.ask(ask("split"), { answer: (readings) => update({ readings }), failure() {} });
  }
});

/** The rows on screen: `{ name, candidate, cuts }` for a recipe, `{ name, parent }` for a cut. */
export function rows({ found, entry, dismissed, unfolded } = state) {
  if (!found || !entry) return [];
  const isKept = (name) => !has(entry.rejected, name) && !has(dismissed, name);
  const listed = new Set(found.candidates.map(({ name }) => name));
  const isNew = (name) => !listed.has(name) && listed.add(name);
  return found.candidates
    .filter(({ name }) => isKept(name))
    .flatMap((candidate) => {
      const { name } = candidate;
      const cuts = candidate.variants.filter(isKept).filter(isNew);
      const shown = unfolded.includes(name) ? cuts : [];
      return [{ name, candidate, cuts }, ...shown.map((cut) => ({ name: cut, parent: name }))];
    });
}

export function selectedRow() {
  const all = rows();
  return all.find((row) => row.name === state.selected) ?? all[0];
}

export const select = (name) => update({ selected: name, trial: "" });

export function move(by) {
  const all = rows();
  const at = all.findIndex((row) => row.name === selectedRow().name) + by;
  if (all[at]) select(all[at].name);
  if (at >= all.length - 2) more();
}

export function unfold(isOpen, row = selectedRow()) {
  if (!row) return;
  const name = row.parent ?? row.name;
  const others = state.unfolded.filter((other) => other !== name);
  update({
    unfolded: isOpen ? [...others, name] : others,
    selected: isOpen ? row.name : name,
    trial: "",
  });
}

/** The name that a verdict would fall on: the one typed, or else the highlighted row's. */
export const inHand = () => (state.entry && (tidy(state.trial) || selectedRow()?.name)) || "";

/** `{ candidate, grammar }`, `{ problem }`, or nothing while the engine has yet to answer. */
export function explanation(name) {
  const candidate = state.found?.candidates.find((other) => other.name === name);
  return candidate ? { candidate, grammar: state.found.grammar[name] } : state.explained.get(name);
}

const explanations = ({ candidates, grammar }) =>
  candidates.map((candidate) => [candidate.name, { candidate, grammar: grammar[candidate.name] }]);

/** A name's findings, even if it was typed too lately to have been checked. */
export async function findingsOf(name, entry) {
  const candidate =
    explanation(name)?.candidate ?? (await ask("rank", { names: [name] }, entry)()).candidates[0];
  return candidate.findings;
}

watch(["entry", "trial", "unfolded", "explained", "found"], ({ entry, trial }) => {
  const wanted = tidy(trial) ? [tidy(trial)] : rows().map((row) => row.name);
  const names = wanted.filter((name) => !explanation(name));
  if (!entry || !names.length) return explaining.cancel();
  const keep = (pairs) => update({ explained: new Map([...state.explained, ...pairs]) });
  const unexplained = (problem) => names.map((name) => [name, { problem }]);
  explaining.ask(ask("rank", { names }), {
    answer: (ranked) => keep([...unexplained("it cannot be explained"), ...explanations(ranked)]),
    failure: (error) => keep(unexplained(error.message)),
    delay: trial ? TYPING_MS : 0,
  });
});

/** Opens a French word's relatives, in a column after that of the idea `after`. */
export function showRelatives(word, after) {
  browsing.ask((signal) => call("POST", "relatives", { word }, signal), {
    answer: (words) => update({ browsed: { title: `Relatives of ${word}`, words, after } }),
    failure: (error) => toast(error.message, { isError: true }),
  });
}

/** Shows the French for what is being typed, if it is an English word. */
export function showTranslations(word) {
  const show = (words) =>
    update({ browsed: words.length ? { title: `French for ${word}`, words } : null });
  const question = async (signal) => (word ? call("POST", "lookup", { word }, signal) : []);
  browsing.ask(question, { answer: show, failure: () => show([]), delay: word ? TYPING_MS : 0 });
}
