// The one modal dialog.

import { byId, fill, h } from "../dom.js";
import { iconButton } from "../icons.js";

const dialog = byId("dialog");

export const closeDialog = () => dialog.close();

export function showDialog(title, ...content) {
  const heading = h(
    "header",
    {},
    h("h2", { id: "dialog-title" }, title),
    iconButton("close", "Close", closeDialog),
  );
  fill(dialog, heading, content);
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[autofocus]")?.focus();
}

export function confirm(title, text, verb) {
  const cancel = h("button", { onclick: closeDialog, autofocus: true }, "Cancel");
  const agree = h("button.primary", { onclick: () => dialog.close("yes") }, verb);
  showDialog(title, h("p", {}, text), h("footer", {}, cancel, agree));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
