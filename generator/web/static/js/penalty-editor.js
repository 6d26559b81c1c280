// The drinking game's settings, beside the page that they make.

import { countOfErrors } from "./api.js";
import { catalogue } from "./catalogue.js";
import { deck, deckId, job, subject } from "./decks.js";
import { $, $$, element, offer, rebuild, setPicture, setText } from "./dom.js";
import { setField } from "./fields.js";
import { icon } from "./icons.js";
import { startFrom } from "./library.js";
import { Live } from "./live.js";
import { builtIns, choices, named, say } from "./words.js";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const SUIT_SIGNS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };

const live = new Live({
  elements: [$("#table"), $(".penalty-editor")],
  show: (answer) => {
    if (answer.ok) setPicture($("#table img"), answer.image);
    showDecided(answer.ok ? worded(answer) : { worst: say("no-worst-case") });
  },
  clear: () => {
    setPicture($("#table img"), null);
    showDecided({});
  },
  reason: countOfErrors,
});

export function refreshPenaltyEditor() {
  if ($("#table").closest("[hidden]")) return live.rest();
  offer($("[name='deck/values']"), choices("values", catalogue.drinking.values));
  refreshPresets();
  refreshPenalties(deck().draft);
  live.want("table", job(), subject());
}

function worded({ worst, unit, alcohol, amounts }) {
  return {
    worst: say("worst-case", worst),
    plural: unit.many,
    unit: `${say("unit-decided", unit)} ${say(`judged-${alcohol}`)}`,
    amounts,
  };
}

/** What the program made of the fields that were left to it. */
function showDecided({ worst = "", plural = "", unit = "", amounts = {} }) {
  setText($("#worst"), worst);
  setText($("#unit-decided"), unit);
  $("[name='deck/unit/many']").placeholder = plural;
  for (const row of $("#penalties").children)
    $(".amount", row).placeholder = amounts[row.dataset.card] ?? "";
}

function refreshPresets() {
  const presets = Object.entries(builtIns).filter(([, { draft }]) => draft.game === "drinking");
  const chip = ([name]) =>
    element("button", { value: name, onclick: () => startFrom(name) }, named("preset", name));
  for (const [holder, isWet] of [
    ["#wet-presets", true],
    ["#dry-presets", false],
  ])
    rebuild($(holder), "", () =>
      presets.filter(([, { alcoholic }]) => alcoholic === isWet).map(chip),
    );
  for (const button of $$("#presets button")) button.ariaPressed = button.value === deckId();
}

function refreshPenalties({ penalties = {}, suits }) {
  const penaltySuits = suits?.penalty ?? ["clubs"];
  const names = RANKS.flatMap((rank) => namesOfRank(rank, penaltySuits, penalties));
  rebuild($("#penalties"), [names, penaltySuits], () =>
    names.map((name) => penaltyRow(name, penaltySuits)),
  );
  for (const row of $("#penalties").children) {
    const isOut = Boolean(penalties[row.dataset.card]?.out);
    $("[type=checkbox]", row).checked = !isOut;
    for (const control of $$("[name]", row)) control.disabled = isOut;
  }
}

/** A file may single out one card, as “Q clubs”. The rank's own row then stands for the rest. */
function namesOfRank(rank, suits, penalties) {
  const singled = suits.map((suit) => `${rank} ${suit}`).filter((name) => name in penalties);
  return singled.length < suits.length ? [rank, ...singled] : singled;
}

function penaltyRow(card, suits) {
  const name = `deck/penalties/${card}`;
  const [rank, ownSuit] = card.split(" ");
  const suit = ownSuit ?? (suits.length === 1 ? suits[0] : "");
  const slots = { card: named("rank", rank) + (SUIT_SIGNS[ownSuit] ?? "") };
  const control = (tag, key, properties) =>
    element(tag, { name: `${name}/${key}`, ariaLabel: say(`${key}-for`, slots), ...properties });
  const inPlay = element("input", { type: "checkbox", ariaLabel: say("is-in-play", slots) });
  inPlay.onchange = () =>
    setField({ name: `${name}/out`, ariaLabel: inPlay.ariaLabel }, !inPlay.checked);
  const face = element(
    "span",
    { className: `rank ${suit}` },
    named("rank", rank),
    suit && icon(suit),
  );
  return element(
    "fieldset",
    { name, className: "penalty field", dataset: { card } },
    element("label", {}, inPlay, face),
    control("input", "amount", { className: "amount", inputMode: "numeric" }),
    control("input", "label"),
    control("button", "icon", { dataset: { picksIcon: "" } }),
  );
}
