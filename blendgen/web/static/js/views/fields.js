// Ties a text field to a field of the entry, so that it is saved as it is typed.

import { byId } from "../dom.js";
import { pendingText, saveText, saveTextNow } from "../saving.js";
import { state, watch } from "../state.js";

export function bindText(field, label) {
  const input = byId(field);
  input.oninput = () => state.entry && saveText(field, label, input.value);
  input.onblur = saveTextNow;
  watch(["entry"], ({ entry }) => {
    input.readOnly = !entry;
    const text = entry ? (pendingText(entry.number, field) ?? entry[field]) : "";
    // The server trims what it saves, which must not eat the space that was just typed.
    if (text.trim() !== input.value.trim() || !entry) input.value = text;
  });
}
