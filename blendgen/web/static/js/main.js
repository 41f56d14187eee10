// Starts the page. Each view wires itself to the state when it is imported.

import { get } from "./api.js";
import { firstToApprove, keepUp, loadCast, open } from "./cast.js";
import { byId } from "./dom.js";
import { drawIcons } from "./icons.js";
import { state, update } from "./state.js";
import "./views/bar.js";
import "./views/candidates.js";
import "./views/cast.js";
import "./views/decision.js";
import "./views/exporting.js";
import "./views/filters.js";
import "./views/ideas.js";
import "./views/importing.js";
import "./views/inspector.js";
import "./views/subject.js";
import "./views/trouble.js";
import "./views/welcome.js";
import "./views/words.js";

drawIcons();
try {
  const [project] = await Promise.all([get("project"), loadCast()]);
  const reloaded = state.cast.find((row) => `#${row.number}` === location.hash);
  await open(location.hash === "#new" ? null : (reloaded?.number ?? firstToApprove()));
  update({ project });
  if (state.entry) byId("candidate-list").focus();
  keepUp();
} catch (error) {
  update({ offline: error.message });
}
