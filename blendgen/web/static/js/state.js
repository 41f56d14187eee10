// All that the page shows. Actions call `update`; views `watch` the fields that they draw.

export const state = {
  project: null,
  /** Every name in brief, and the project's revision when it was last known to be whole. */
  cast: [],
  revision: -1,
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
  /** The highlighted row, and the rows whose other cuts are unfolded. */
  selected: "",
  unfolded: [],
  /** Names rejected a moment ago: they leave the list before the server has answered. */
  dismissed: [],
  /** What is in the box for one's own name. */
  trial: "",
  /** By name: `{ candidate, grammar }` or `{ problem }`, for names that `found` does not explain. */
  explained: new Map(),
  /** A column of relatives or translations: `{ title, words, after }`. */
  browsed: null,
  /** How many changes await saving, and the one that failed. */
  unsaved: 0,
  failure: null,
  /** Why the server cannot be used. */
  offline: "",
};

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
