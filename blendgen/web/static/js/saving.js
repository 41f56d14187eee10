// Sends changes one at a time, in order. One that fails holds up the rest until the user has
// retried or discarded it, so nothing is dropped unseen.

import { call, get } from "./api.js";
import { state, update } from "./state.js";
import { sentence } from "./text.js";
import { toast } from "./views/notices.js";

const queue = [];
/** Each name as this tab last saw it. A write rests on that revision, or the server refuses it. */
const seen = new Map();
/** This tab's changes, latest last: `{ change, label, number }`. */
export const done = [];
let running = false;

export const isSaving = () => queue.length > 0;

/** Takes in an entry from the server, unless a later state of it is already here. */
export function adopt(entry) {
  if (seen.get(entry.number)?.revision > entry.revision) entry = seen.get(entry.number);
  seen.set(entry.number, entry);
  const { number, name, id, family, status, french, draft } = entry;
  const row = { number, name, id, family, status, french, draft };
  const at = state.cast.findIndex((other) => other.number === number);
  if (at < 0) update({ cast: [...state.cast, row] });
  else if (JSON.stringify(state.cast[at]) !== JSON.stringify(row))
    update({ cast: state.cast.with(at, row) });
  if (state.current === number) update({ entry });
}

/** A name that has unsaved changes, as it stood when they were made. */
export const held = (number) => queue.some((task) => task.number === number) && seen.get(number);

/** The text that awaits saving in a field, if any does. */
export const pendingText = (number, field) =>
  queue.findLast((task) => task.number === number && task.field === field)?.text;

/** Runs `task.run` in its turn. Resolves to what it returns, or to nothing if it is given up. */
export function enqueue(task) {
  return new Promise((resolve) => {
    queue.push({ ...task, resolve });
    drain();
  });
}

/** `write` turns the entry, as it stands when its turn comes, into `[method, path, fields]`. */
export function save(label, write, number = state.entry.number) {
  return enqueue({ label, number, run: () => send(label, number, write) });
}

/** Saves typed text after a pause, or sooner if another change follows. */
export function saveText(field, label, text) {
  const { number } = state.entry;
  const last = queue.at(-1);
  const isSent = running && last === queue[0];
  const task =
    last?.number === number && last.field === field && !isSent ? last : { label, number, field };
  task.text = text;
  task.due = performance.now() + 600;
  task.run = () => send(label, number, () => ["PATCH", "", { [field]: text }]);
  if (task !== last) queue.push(task);
  drain();
}

export function saveTextNow() {
  for (const task of queue) task.due = 0;
  drain();
}

/** Resolves once all that was changed so far is saved or discarded. */
export async function whenSaved() {
  if (state.failure) throw new Error("a change is not saved; deal with it first");
  await enqueue({ run() {} });
}

async function send(label, number, write) {
  const entry = seen.get(number);
  const [method, path, fields] = write(entry);
  return record(
    label,
    await call(method, `entries/${number}${path}`, { ...fields, revision: entry.revision }),
  );
}

/** Takes in the server's answer to a write. */
export function record(label, { entry, change }) {
  if (change) done.push({ change, label, number: entry.number });
  // If this was the only write since the cast was listed, the listing need not be fetched again.
  if (entry.revision === state.revision + 1) update({ revision: entry.revision });
  adopt(entry);
  return entry;
}

async function drain() {
  update({ unsaved: queue.length });
  if (running || state.failure || !queue.length) return;
  const [task] = queue;
  const wait = queue.length === 1 ? task.due - performance.now() : 0;
  if (wait > 0) return void setTimeout(drain, wait);
  running = true;
  try {
    finish(await task.run());
  } catch (error) {
    await fail(task, error);
  }
  running = false;
  drain();
}

function finish(result) {
  queue.shift().resolve?.(result);
}

async function fail(task, error) {
  const isConflict = error.status === 409 && task.number !== undefined;
  const isHopeless = [404, 409, 413, 422].includes(error.status) && !isConflict;
  if (isHopeless && !task.field) {
    toast(`Not saved. ${sentence(error.message)}`, { isError: true });
    return finish();
  }
  const theirs = isConflict ? await get(`entries/${task.number}`).catch(() => null) : null;
  if (theirs) adopt(theirs);
  update({ failure: { label: task.label, field: task.field, cause: error.message, theirs } });
}

export function retry() {
  update({ failure: null });
  drain();
}

export function discard() {
  const [{ number, field }] = queue;
  finish();
  // What was typed on into the same field would bring the discarded text back.
  const kept = queue.filter((task) => !field || task.field !== field || task.number !== number);
  queue.splice(0, queue.length, ...kept);
  // A new object makes the views draw the saved text again.
  update({ failure: null, dismissed: [], entry: state.entry && { ...state.entry } });
  drain();
}

addEventListener("beforeunload", (event) => {
  if (!isSaving()) return;
  saveTextNow();
  event.preventDefault();
});
