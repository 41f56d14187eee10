// What has been decided on the name: the approved one and its grammar, the lists, the note.

import { mark, reopen, setGrammar } from "../decisions.js";
import { byId, fill, h } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { update, watch } from "../state.js";
import { counted } from "../text.js";
import { bindText } from "./fields.js";

/** Clicking a name takes it in hand. */
const nameButton = (name) =>
  h(
    "button.clip",
    { lang: "fr", "data-key": `name/${name}`, onclick: () => update({ trial: name }) },
    name,
  );

function drawApproved({ french, gender, elides, plural, origin, words }) {
  const option = (value, label) =>
    h("option", { value, selected: value === gender, disabled: !value }, label);
  const control = (selector, key, attributes, value, ...children) =>
    h(
      selector,
      {
        ...attributes,
        "data-key": key,
        onchange: ({ target }) => setGrammar({ [key]: value(target) }),
      },
      children,
    );
  const genders = [!gender && option("", "gender"), option("m", "masc."), option("f", "fem.")];
  const pluralField = {
    "aria-label": "Plural",
    title: "Plural",
    value: plural,
    lang: "fr",
    autocomplete: "off",
  };
  const madeOf = Object.hasOwn(words, french) && words[french].join(" + ");
  return h(
    "div.settled",
    { role: "group", "aria-label": "Approved name", title: `Origin: ${origin}` },
    h(
      "div.line",
      {},
      icon("approved"),
      nameButton(french),
      h("button.quiet", { onclick: reopen }, "Reopen"),
    ),
    madeOf && h("p.muted.clip", { lang: "fr", title: "The words that it is made of" }, madeOf),
    h(
      "div.line",
      {},
      control("select", "gender", { "aria-label": "Gender" }, (select) => select.value, genders),
      control("input", "plural", pluralField, (field) => field.value),
      h(
        "label.inline",
        {},
        control("input", "elides", { type: "checkbox", checked: elides }, (box) => box.checked),
        "elides",
      ),
    ),
  );
}

function drawFound({ established, found }) {
  const { count, examples } = found.find(({ french }) => french === established);
  return [
    h("h3", {}, `Found in ${counted(count, "segment")}`),
    h("div.chips", {}, h("span.chip", {}, icon("found"), nameButton(established))),
    examples
      .slice(0, 1)
      .map(([english, french]) =>
        h("p.example", {}, english, h("br"), h("span", { lang: "fr" }, french)),
      ),
  ];
}

function drawList(entry, list, title, verb) {
  const remove = (name) => iconButton("close", `${verb} ${name}`, () => mark(list, name, false));
  const chips = entry[list].map((name) =>
    h(`span.chip.${list}`, {}, nameButton(name), remove(name)),
  );
  return (
    chips.length > 0 &&
    h("div.chips", { role: "group", "aria-label": title }, h("h3", {}, title), chips)
  );
}

watch(["entry"], ({ entry }) => {
  fill(
    byId("decided"),
    entry && [
      entry.french ? drawApproved(entry) : entry.established && drawFound(entry),
      drawList(entry, "shortlist", "Shortlist", "Unlist"),
      drawList(entry, "rejected", "Rejected", "Restore"),
    ],
  );
});

bindText("note", "Edit the note");
