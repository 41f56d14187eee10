// The form for a new name, shown whenever no name is open.

import { open } from "../cast.js";
import { add } from "../decisions.js";
import { byId, onSubmit } from "../dom.js";
import { watch } from "../state.js";

watch(["project", "current"], ({ project, current }) => {
  byId("welcome").hidden = !project || current !== null;
  byId("work").hidden = !project || current === null;
  byId("project-file").textContent = project?.file ?? "";
  if (current === null) byId("new-name").focus();
});

onSubmit(byId("new-form"), async () => {
  const button = byId("new-form").querySelector(".primary");
  button.disabled = true; // a second Enter would add the name twice
  const isAdded = await add(byId("new-name").value, byId("new-about").value.trim());
  button.disabled = false;
  if (!isAdded) return;
  byId("new-form").reset();
  byId("candidate-list").focus();
});

byId("new").onclick = () => open(null);
