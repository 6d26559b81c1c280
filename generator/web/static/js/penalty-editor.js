// The drinking game's settings, beside the page that they make.

import { follower } from "./api.js";
import { $, $$, element, icon, rebuild, setText, spoken } from "./dom.js";
import { onEdit, setValue } from "./fields.js";
import { startFrom } from "./files.js";
import { change, job, state } from "./store.js";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const REMOVE = "remove";

const follow = follower($("#table"), show);
const variantBoxes = $$(".variants input");

export function offerPresets(presets) {
  for (const { name, summary, alcoholic } of presets) {
    const button = element(
      "button",
      { title: summary, onclick: () => startFrom(name) },
      spoken(name),
    );
    $(alcoholic ? "#wet-presets" : "#dry-presets").append(button);
  }
}

export function refreshPenaltyEditor() {
  const { penalties = {}, variants = [], suits } = state.decks.drinking;
  const penaltySuits = suits?.penalty ?? ["clubs"];
  const names = RANKS.flatMap((rank) => namesOfRank(rank, penaltySuits, penalties));
  rebuild($("#penalties"), [names, penaltySuits], () =>
    names.map((name) => newRow(name, penaltySuits)),
  );
  for (const row of $("#penalties").children) {
    const removed = penalties[row.dataset.card]?.amount === REMOVE;
    $("[type=checkbox]", row).checked = !removed;
    for (const input of $$("input[name]", row)) input.disabled = removed;
  }
  for (const box of variantBoxes) box.checked = variants.includes(box.value);
  if (!$("#table").closest("[hidden]")) follow("table", job());
}

function show({ ok, image, worst, amounts }) {
  if (!ok) return;
  $("#table img").src = image;
  setText($("#worst"), worst);
  for (const row of $("#penalties").children)
    $(".amount", row).placeholder = amounts[row.dataset.card] ?? "";
}

/** A file may single out one card, as “Q clubs”. The rank's own row then stands for the rest. */
function namesOfRank(rank, suits, penalties) {
  const singled = suits.map((suit) => `${rank} ${suit}`).filter((name) => name in penalties);
  return singled.length < suits.length ? [rank, ...singled] : singled;
}

function newRow(name, suits) {
  const path = `deck.penalties.${name}`;
  const [rank, suit = suits.length === 1 && suits[0]] = name.split(" ");
  const inPlay = element("input", { type: "checkbox", ariaLabel: `${name} is in play` });
  inPlay.onchange = () => change(() => setValue(`${path}.amount`, inPlay.checked ? "" : REMOVE));
  const row = element(
    "fieldset",
    { name: path, className: "penalty field" },
    element(
      "label",
      {},
      inPlay,
      element("span", { className: `rank ${suit || ""}` }, rank, suit ? icon(suit) : ""),
    ),
    element("input", {
      name: `${path}.amount`,
      className: "amount",
      ariaLabel: `Amount for ${name}`,
      inputMode: "numeric",
    }),
    element("input", { name: `${path}.label`, ariaLabel: `Label for ${name}` }),
  );
  row.dataset.card = name;
  return row;
}

// In a file, a label alone counts as 1. Here the amount on show stays.
onEdit(/^deck\.penalties\..*\.label$/, (label) => {
  const amount = $(".amount", label.parentElement);
  if (!amount.value) setValue(amount.name, amount.placeholder);
});

// The old unit's plural, icon and strength are not the new one's.
onEdit(/^deck\.unit\.one$/, ({ value }) =>
  Object.assign(state.deck, { unit: { one: value }, alcohol: "" }),
);

$(".variants").onchange = () =>
  change(() => {
    state.deck.variants = variantBoxes.filter((box) => box.checked).map((box) => box.value);
  });
