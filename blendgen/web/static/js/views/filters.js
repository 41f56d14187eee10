// The filters above the candidates. They stay set from one name to the next, as a game's limits do.

import { byId, fill, goHome, h } from "../dom.js";
import { icon } from "../icons.js";
import { state, update, watch } from "../state.js";

const TYPING_MS = 300;
const fields = [byId("max-length"), byId("ending"), byId("device")];
let timer;

function apply() {
  timer = clearTimeout(timer);
  const [length, ending, device] = fields.map((field) =>
    field.validity.valid ? field.value.trim() : "",
  );
  for (const field of fields) field.classList.toggle("set", Boolean(field.value));
  update({
    filters: {
      max_length: Number(length) || null,
      ending: ending.replace(/^-/, ""),
      device: device || null,
    },
  });
}

export const isFiltered = () => Boolean(state.like) || Object.values(state.filters).some(Boolean);

export function clearFilters() {
  for (const field of fields) field.value = "";
  apply();
  update({ like: null });
}

for (const field of fields) {
  field.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(apply, field.matches("select") ? 0 : TYPING_MS);
  };
  field.onkeydown = ({ key }) => {
    if (key === "Enter" && !field.matches("select")) goHome();
  };
  field.onblur = () => timer && apply();
}

watch(["project"], ({ project }) => {
  byId("device").append(
    ...project.devices
      .filter((name) => name !== "unexplained")
      .map((name) => h("option", {}, name)),
  );
});

watch(["like"], ({ like }) => {
  const attributes = {
    "data-key": "like",
    onclick: () => update({ like: null }),
    title: "Show all candidates again",
  };
  fill(
    byId("like"),
    like &&
      h("button.chip.pinned", attributes, h("span.clip", {}, `Like ${like.name}`), icon("close")),
  );
});
