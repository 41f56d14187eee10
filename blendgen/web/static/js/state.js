// All that the page shows. Actions call `update`; views `watch` the fields that they draw.

export const state = {
  project: null,
  /** Every name in brief, and the project's revision and time when that was last whole. */
  cast: [],
  revision: -1,
  modified: 0,
  search: "",
  status: "",
  /** The number of the name to show, and that name once it has loaded. */
  current: null,
  entry: null,
  /** The engine's own readings, which stay on offer after one is chosen. */
  readings: [],
  filters: { max_length: null, ending: "", device: null },
  /** The candidate of which more are wanted. */
  like: null,
  found: null,
  /** Counts the new rankings, as against the longer lists of the same one. */
  ranking: 0,
  searching: false,
  /** Why there is nothing in `found`. */
  problem: "",
  /** The adviser's model, if the server has one. */
  adviser: null,
  /** `{ candidates, cuts, grammar }`, `{ problem }`, or `{}` while it is awaited. */
  advice: null,
  /** Whether the list on screen is the adviser's. */
  isAdvised: false,
  /** The name in hand, which need not be listed; empty for the first row. */
  selected: "",
  /** The rows whose other cuts are shown. */
  unfolded: [],
  /** Names rejected a moment ago: they leave the list before the server has answered. */
  dismissed: [],
  /** What is in the box for one's own name. */
  trial: "",
  /** By name: `{ candidate, grammar }` or `{ problem }`, for names that `found` does not explain. */
  explained: new Map(),
  /** A group of relatives or translations: `{ title, words }`. */
  browsed: null,
  /** The changes that await saving, and why the first of them failed. */
  waiting: [],
  failure: null,
  /** This tab's steps to undo and to redo, the next one last. */
  done: [],
  undone: [],
  /** Why the server cannot be used. */
  offline: "",
};

/** Whether the name on screen has been removed from the cast. */
export const isGone = () =>
  state.current !== null && !state.cast.some(({ number }) => number === state.current);

const watchers = [];

export function watch(fields, draw) {
  watchers.push({ fields, draw });
}

export function update(changes) {
  const changed = Object.keys(changes).filter((field) => state[field] !== changes[field]);
  Object.assign(state, changes);
  for (const { fields, draw } of watchers) {
    if (fields.some((field) => changed.includes(field))) draw(state);
  }
}
