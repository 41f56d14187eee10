// The banner for a failed save or a lost server. It stays until the cause is dealt with.

import { byId, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { discard, retry } from "../saving.js";
import { state, watch } from "../state.js";
import { refresh } from "../suggestions.js";
import { counted, sentence } from "../text.js";

/** `code` in a message is set as code. */
const typeset = (text) =>
  text.split("`").map((piece, at) => (at % 2 ? h("code", {}, piece) : piece));

function conflict({ field, theirs }) {
  const now = field ? `It now says “${theirs[field]}”.` : "It is shown as it now stands.";
  return `${theirs.name} was changed elsewhere. ${now}`;
}

function failedSave(failure, waiting) {
  const cause = failure.theirs ? conflict(failure) : typeset(sentence(failure.cause));
  const behind = waiting > 0 && ` Waiting behind it: ${counted(waiting, "change")}.`;
  return [
    h("p", {}, h("strong", {}, `Not saved: ${failure.label}. `), cause, behind),
    h(
      "button",
      { onclick: retry, "data-key": "retry" },
      failure.theirs ? "Apply mine" : "Try again",
    ),
    h("button", { onclick: discard, "data-key": "discard" }, "Discard mine"),
  ];
}

watch(["failure", "unsaved", "offline"], ({ failure, unsaved, offline }) => {
  const content = failure
    ? failedSave(failure, unsaved - 1)
    : offline && h("p", {}, typeset(sentence(offline)));
  fill(byId("alert"), content && [icon("warning"), content]);
  byId("bar").inert = byId("desk").inert = Boolean(offline) && !state.project;
});

watch(["offline"], ({ offline, problem }) => !offline && problem && refresh());
