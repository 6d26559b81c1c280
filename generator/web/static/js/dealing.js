// Random decks: dealing one, re-rolling a card, and asking whether the deck plays fairly.

import { ask } from "./api.js";
import { $, element, icon, spoken, whileBusy } from "./dom.js";
import { startFrom } from "./files.js";
import { showBeside } from "./problems.js";
import { replaceDeck, state } from "./store.js";
import { toastFailure } from "./toast.js";

let judged; // the deck that the verdict is about, as JSON

export function offerThemes(themes) {
  $("[name='recipe.theme']").append(...themes.map((theme) => new Option(spoken(theme), theme)));
}

export async function reroll(index) {
  const old = state.decks.jailbreak.dilemmas[index];
  const answer = await ask("reroll", {
    deck: state.decks.jailbreak,
    index,
    theme: state.recipe.theme,
  });
  if (!answer.ok) return toastFailure(answer);
  // The deck may have changed meanwhile. Its seed no longer gives these cards.
  const { seed, ...deck } = state.decks.jailbreak;
  const dilemmas = deck.dilemmas.map((card) => (card === old ? answer.card : card));
  replaceDeck({ ...deck, dilemmas }, `“${answer.card.title}” replaces “${old.title}”.`);
}

export function refreshVerdict() {
  $("#verdict").hidden = !judged || judged !== JSON.stringify(state.decks.jailbreak);
}

async function deal() {
  const { theme, cards } = state.recipe;
  const players = Number(state.decks.jailbreak.players) || null;
  const answer = await ask("random", { theme, players, cards: cards === "" ? null : cards });
  showBeside($(".toolbar"), $("#deal-problems"), answer.ok ? [] : answer.problems, ({ path }) => [
    "recipe",
    path[1],
  ]);
  if (!answer.ok) return;
  const warnings = answer.problems.map((problem) => problem.message);
  const { title } = state.decks.jailbreak;
  replaceDeck({ ...answer.deck, title }, ["Dealt a new deck.", ...warnings].join(" "));
}

async function checkBalance() {
  const deck = state.decks.jailbreak;
  const asked = JSON.stringify(deck);
  const answer = await ask("balance", { deck });
  if (!answer.ok) return toastFailure(answer);
  judged = asked;
  $("#verdict").className = `panel ${answer.grade}`;
  $("#verdict").replaceChildren(
    icon(answer.grade === "balanced" ? "scale-balanced" : "scale-unbalanced"),
    element("h2", {}, answer.headline),
    ...[answer.reason, ...answer.findings].map((sentence) => element("p", {}, sentence)),
  );
  refreshVerdict();
}

$("#deal").onclick = () => whileBusy($("#deal"), deal);
$("#standard").onclick = () => startFrom("jailbreak");
$("#check-balance").onclick = () => whileBusy($("#check-balance"), checkBalance);
