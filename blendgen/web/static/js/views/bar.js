// The top bar: the project, whether all is saved, undo, the theme and help.

import { byId, fill } from "../dom.js";
import { icon } from "../icons.js";
import { showHelp } from "../keys.js";
import { titleOf } from "../saving/changes.js";
import { redo, undo } from "../saving/history.js";
import { watch } from "../state.js";
import { fileName } from "../text.js";
import { withdrawOffers } from "./notices.js";

watch(["project"], ({ project }) => {
  byId("project-name").textContent = fileName(project.file);
  byId("project-name").title = project.file;
});

watch(["project", "waiting", "failure", "offline"], ({ waiting, failure, offline }) => {
  const box = byId("save-state");
  if (failure || offline) fill(box, icon("warning"), failure ? "Not saved" : "Not connected");
  else fill(box, waiting.length ? "Saving…" : [icon("approved"), "Saved"]);
});

watch(["project", "done", "undone"], ({ done, undone }) => {
  const named = (steps) => (steps.length ? `: ${titleOf(steps.at(-1))}` : "");
  byId("undo").title = `Undo${named(done)} (U)`;
  byId("next-undo").textContent = done.at(-1)?.label ?? "";
  byId("redo").title = `Redo${named(undone)} (Shift+U)`;
  byId("redo").disabled = !undone.length;
  withdrawOffers();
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

byId("undo").onclick = () => undo();
byId("redo").onclick = redo;
byId("help").onclick = showHelp;
