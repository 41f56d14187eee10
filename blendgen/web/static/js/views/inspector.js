// The box for one's own name, and the full explanation of the name in hand.

import { loading } from "../cast.js";
import { approve, mark, reject, shortlist } from "../decisions.js";
import { byId, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { sentences } from "../sentences.js";
import { state, update, watch } from "../state.js";
import { explanation, inHand } from "../suggestions.js";
import { counted, has, sentence, tidy } from "../text.js";
import { contributions, decimal, finding, signed, spelling } from "./derivation.js";

const input = byId("trial");
const panel = byId("inspector");

function drawScore({ score, reasons }) {
  const largest = Math.max(...reasons.map(({ value }) => Math.abs(value)));
  const line = ({ name, value }) => {
    const bar = h(value < 0 ? "span.loss" : "span", {
      style: { width: `${(100 * Math.abs(value)) / largest}%` },
    });
    return [
      h("dt", {}, name),
      h("dd.bar", { "aria-hidden": true }, bar),
      h("dd", {}, signed(value)),
    ];
  };
  const ordered = reasons.toSorted((one, other) => other.value - one.value);
  return [
    h("h3", {}, "Why it ranks there", h("span", {}, decimal(score))),
    h("dl.score", {}, ordered.map(line)),
  ];
}

function drawCandidate({ candidate, grammar }) {
  const { name, ipa, device, findings } = candidate;
  const { entry } = state;
  const settled = name === entry.french && {
    gender: entry.gender || grammar.gender,
    plural: entry.plural || grammar.plural,
    elides: entry.elides ?? grammar.elides,
  };
  const facts = [ipa && `/${ipa}/`, counted([...name].length, "character"), device].filter(Boolean);
  const clean = h("span.finding.clean", {}, icon("approved"), "The checks found nothing.");
  const uses = sentences(name, settled || grammar).map(([before, noun, after]) =>
    h("span", {}, before, h("b", {}, noun), after),
  );
  return [
    h("p.headword", {}, spelling(candidate)),
    h("p.muted", {}, facts.join(" · ")),
    contributions(candidate),
    h("div.findings", {}, findings.length ? findings.map(finding) : clean),
    h("p.sentences", { lang: "fr" }, uses),
    drawScore(candidate),
  ];
}

watch(["entry", "found", "selected", "trial", "explained", "dismissed"], ({ entry, trial }) => {
  if (input.value !== trial) input.value = trial;
  const name = inHand();
  const known = name && explanation(name);
  for (const button of byId("verdicts").children) button.disabled = !name;
  byId("shortlist").ariaPressed = Boolean(name) && has(entry.shortlist, name);
  panel.ariaBusy = Boolean(name) && !known;
  // While the next keystroke is checked, the last explanation fades instead of flashing away.
  if (name && !known) return;
  const problem =
    known?.problem &&
    finding({ severity: "warning", message: `Not checked. ${sentence(known.problem)}` });
  fill(
    panel,
    known &&
      (problem
        ? [h("p.headword", {}, name), h("div.findings", {}, problem)]
        : drawCandidate(known)),
  );
});

// The shortcuts on the buttons differ while letters go into the box.
function showKeys(...keys) {
  byId("verdicts")
    .querySelectorAll("kbd")
    .forEach((kbd, at) => (kbd.textContent = keys[at]));
}

input.onfocus = () => showKeys("Ctrl ↵", "↵", "");
input.onblur = () => showKeys("A", "S", "X");
input.oninput = () => update({ trial: input.value });
input.onkeydown = async (event) => {
  const [name, number] = [tidy(input.value), state.current];
  if (event.key !== "Enter" || event.isComposing || !name) return;
  byId("candidate-list").focus();
  if (!state.entry) await loading;
  if (state.entry?.number !== number) return;
  if (event.ctrlKey || event.metaKey) approve(name);
  else mark("shortlist", name, true);
};

byId("try-english").onclick = () => state.entry && update({ trial: state.entry.name });
byId("approve").onclick = () => approve();
byId("shortlist").onclick = () => shortlist();
byId("reject").onclick = () => reject();
