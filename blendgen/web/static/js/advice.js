// Asks the adviser about a name that the user stays on. Its list waits behind the engine's until
// it is called for, since one that came by itself would change what a key approves.

import { Latest } from "./api.js";
import { state, update, watch } from "./state.js";
import { ask, select } from "./suggestions.js";

/** A model's answer costs time or money, so a name that is only passed through gets none. */
const STAY_MS = 1500;
const advising = new Latest();
/** The name that was in hand in the list that is now out of sight. */
let parked = "";

/** These filters search the engine's long list, which the adviser does not see. */
export const isNarrowed = ({ filters, like }) => Boolean(filters.device || like);

function consult(delay) {
  const { ending, max_length } = state.filters;
  const fail = (problem) => update({ advice: { problem } });
  parked = "";
  update({ advice: {} });
  advising.ask(ask("advise", { ending, max_length }), {
    answer({ candidates, cuts, grammar, adviser_problem }) {
      if (adviser_problem) return fail(adviser_problem);
      update({ advice: { candidates, cuts, grammar } });
    },
    failure: (error) => fail(`no advice: ${error.message}`),
    delay,
  });
}

watch(["adviser", "advice", "found", "searching"], ({ adviser, advice, found, searching }) => {
  if (advice) return;
  advising.cancel();
  if (adviser && found && !searching && !isNarrowed(state)) consult(STAY_MS);
});

/** Goes from either list to the other or, if the adviser failed, asks it again. */
export function switchLists() {
  const { advice, isAdvised, selected } = state;
  if (advice?.problem) return consult(0);
  if (!advice?.candidates) return;
  select(parked, { isAdvised: !isAdvised });
  parked = selected;
}
