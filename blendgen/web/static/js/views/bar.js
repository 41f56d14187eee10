// The top bar: the project, whether all is saved, undo, the theme and help.

import { undo } from "../decisions.js";
import { byId, fill } from "../dom.js";
import { icon } from "../icons.js";
import { showHelp } from "../keys.js";
import { done } from "../saving.js";
import { watch } from "../state.js";
import { withdrawOffers } from "./notices.js";

watch(["project"], ({ project }) => {
  byId("project-name").textContent = project.file.split(/[/\\]/).at(-1);
  byId("project-name").title = project.file;
});

watch(["project", "unsaved", "failure"], ({ unsaved, failure }) => {
  if (failure) fill(byId("save-state"), icon("warning"), "Not saved");
  else fill(byId("save-state"), unsaved ? "Saving…" : [icon("approved"), "Saved"]);
  byId("undo").title = done.length ? `Undo: ${done.at(-1).label} (U)` : "Undo (U)";
  if (unsaved) withdrawOffers();
});

const root = document.documentElement;
root.style.colorScheme = localStorage.getItem("theme") ?? "";
byId("theme").onclick = () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
  // Choosing the system's theme goes back to following the system.
  root.style.colorScheme = wanted === system ? "" : wanted;
  localStorage.setItem("theme", root.style.colorScheme);
};

byId("undo").onclick = undo;
byId("help").onclick = showHelp;
