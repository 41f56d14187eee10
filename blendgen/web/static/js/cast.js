// The cast: its order on screen, moving through it, and keeping up with other writers.

import { Latest, get } from "./api.js";
import { adopt, held, isSaving } from "./saving.js";
import { state, update } from "./state.js";
import { unaccented } from "./text.js";
import { toast } from "./views/notices.js";

const POLL_MS = 2000;
const opening = new Latest();
/** Settles when the name last opened has arrived, failed or been left. */
export let loading;
const searchTexts = new WeakMap();

function searchText(row) {
  if (!searchTexts.has(row)) {
    searchTexts.set(
      row,
      unaccented([row.name, row.french, row.draft, row.id, row.family].join("\n")),
    );
  }
  return searchTexts.get(row);
}

/** The names by family, each family where its first name stands, and those with none last. */
export function families() {
  const groups = Map.groupBy(state.cast, (row) => row.family.toLowerCase());
  const loners = groups.get("");
  groups.delete("");
  return loners ? [...groups.values(), loners] : [...groups.values()];
}

/** A test of whether a name passes the search and the status filter. */
export function castFilter() {
  const wanted = unaccented(state.search.trim());
  return (row) =>
    (!state.status || row.status === state.status) && (!wanted || searchText(row).includes(wanted));
}

/** Shows a name; null shows the form for a new one. */
export async function open(number) {
  if (number !== null && number === state.current && state.entry) return;
  history.replaceState(null, "", `#${number ?? "new"}`);
  opening.cancel();
  update({ current: number, entry: null });
  if (number === null) return;
  loading = opening.ask((signal) => get(`entries/${number}`, signal), {
    answer: (entry) => adopt(held(number) || entry),
    failure: (error) => update({ problem: error.message }),
  });
  await loading;
}

/** Opens the nearest listed name in a direction that passes `test`, going round at the ends. */
export function step(direction, test = () => true) {
  const rows = direction > 0 ? families().flat() : families().flat().reverse();
  const at = rows.findIndex((row) => row.number === state.current);
  const isListed = castFilter();
  const row = [...rows.slice(at + 1), ...rows.slice(0, Math.max(at, 0))].find(
    (r) => isListed(r) && test(r),
  );
  if (row) open(row.number);
  return Boolean(row);
}

const isUnapproved = (row) => row.status !== "approved";

/** The number of the name to begin with, if the cast has any. */
export function firstToApprove() {
  const rows = families().flat();
  return (rows.find(isUnapproved) ?? rows[0])?.number ?? null;
}

export function next() {
  if (!step(1, isUnapproved)) toast("No other listed name awaits approval.");
}

export async function loadCast() {
  const { entries, revision } = await get("entries");
  if (revision >= state.revision) update({ cast: entries, revision });
}

/** Leaves a name that is no longer in the cast. */
export function leaveIfGone() {
  if (state.current === null || state.cast.some((row) => row.number === state.current)) return;
  if (!step(1)) open(null);
}

/** Shows what another tab or the command line has written. */
export async function catchUp() {
  const { revision } = await get("project");
  update({ offline: "" });
  if (revision <= state.revision || isSaving()) return;
  await loadCast();
  if (!isSaving()) leaveIfGone();
  if (!state.entry) return;
  const entry = await get(`entries/${state.entry.number}`);
  // Unsaved changes must keep the revision that they were made on, or they would overwrite.
  if (isSaving() || entry.number !== state.entry?.number || entry.revision <= state.entry.revision)
    return;
  adopt(entry);
  toast(`${entry.name} was changed elsewhere, and is shown as it now stands.`);
}

export function keepUp() {
  const poll = () =>
    document.hidden || catchUp().catch((error) => update({ offline: error.message }));
  const loop = async () => {
    await poll();
    setTimeout(loop, POLL_MS);
  };
  setTimeout(loop, POLL_MS);
  document.addEventListener("visibilitychange", poll);
}
