// Jailbreak's deck as a whole: dealing one, re-rolling a card, and asking whether it plays fairly.

import { ask } from "./api.js";
import { cardsIn, findCard, replaceCard } from "./cards.js";
import { catalogue } from "./catalogue.js";
import { addDeck, deck, deckId, editDeck, job, newDeck, players } from "./decks.js";
import { $, element, offer, redraw, setText, whileBusy } from "./dom.js";
import { place } from "./history.js";
import { icon } from "./icons.js";
import { startFrom } from "./library.js";
import { oneAtATime } from "./live.js";
import { notify, notifyFailure } from "./notice.js";
import { same } from "./patches.js";
import { showBeside } from "./problems.js";
import { saved } from "./storage.js";
import { choices, say } from "./words.js";

const turn = oneAtATime();
let judged; // the deck that the verdict is about
let refused = {}; // the last recipe that could not be dealt, and its problems

export function refreshDealing() {
  const themes = choices("theme", catalogue.jailbreak.themes);
  offer($("[name='recipe/theme']"), [["", say("any-theme")], ...themes]);
  setText($("#card-count"), say("dilemma-count", { count: cardsIn("dilemmas").length }));
  $("#verdict").hidden = !same(judged, job().deck);
  const problems = same(refused.recipe, recipe()) ? refused.problems : [];
  showBeside($(".toolbar"), $("#deal-problems"), problems, ({ path }) => ["recipe", path[1]]);
}

/** Re-rolls take turns, since two at once could draw the same story. */
export function reroll(name) {
  const old = findCard(name);
  return turn(() => same(findCard(name), old) && drawAgain(name, old));
}

async function drawAgain(name, old) {
  const answer = await ask("reroll", {
    ...job(),
    index: cardsIn("dilemmas").findIndex(({ id }) => id === name.id),
    theme: saved.work.recipe.theme,
    rejected: deck().rejected,
  });
  if (!answer.ok) return notifyFailure(answer);
  if (!same(findCard(name), old)) return; // it has been edited or put away meanwhile
  replaceCard(say("reroll-card", old), name, { ...answer.card, id: name.id }, (draft, own) => {
    own.rejected = [...(own.rejected ?? []), old.title];
    delete draft.seed; // which no longer gives these cards
  });
  notify(say("rerolled", { new: answer.card.title, old: old.title }));
}

const recipe = () => ({ ...saved.work.recipe, players: String(players("jailbreak")) });

const workInHand = () => JSON.stringify([place.editing, deckId(), deck().draft]);

async function deal() {
  const [asked, { title }, before] = [recipe(), deck().draft, workInHand()];
  const answer = await ask("deal", asked);
  if (answer.lost) return notifyFailure(answer);
  if (!answer.ok) {
    refused = { recipe: asked, problems: answer.problems };
    return redraw();
  }
  const isShown = workInHand() === before; // or the host's next keys would land in another deck
  const dealt = newDeck({ ...answer.deck, title, players: asked.players }, "dealt");
  addDeck(say("deal"), dealt, { isShown });
  const warnings = answer.problems.map(({ message }) => message);
  notify([say(isShown ? "dealt" : "dealt-aside"), ...warnings].join(" "));
}

async function checkBalance() {
  const asked = job();
  const answer = await ask("verdict", asked);
  if (!answer.ok) return notifyFailure(answer);
  showVerdict(asked.deck, answer, answer.sentences);
  if (place.game === "jailbreak" && $("#verdict").hidden) notify(say("verdict-outdated"));
}

async function balance() {
  const asked = job();
  const answer = await ask("balance", asked);
  if (!answer.ok) return notifyFailure(answer);
  if (!same(asked.deck, job().deck)) return notify(say("changed-meanwhile"));
  const cards = cardsIn("dilemmas");
  const lines = answer.changes.map(({ index, rewards }) => {
    const { title, rewards: old } = cards[index];
    return say("rewards-changed", { title, old: inBrief(old), new: inBrief(rewards) });
  });
  const count = lines.length;
  if (count) editDeck(say("balance"), (draft) => retune(draft, answer.changes));
  const outcome = count ? say("cards-changed", { count }) : say("no-cards-changed");
  const advice = answer.grade === "unbalanced" ? [say("cannot-balance")] : [];
  showVerdict(job().deck, answer, [...answer.sentences, ...advice, outcome], lines);
}

const inBrief = ({ cooperate, defect }) => `${cooperate.join(", ")} / ${defect.join(", ")}`;

function retune(draft, changes) {
  for (const { index, rewards } of changes) Object.assign(draft.dilemmas[index] ?? {}, { rewards });
  delete draft.seed;
}

function showVerdict(about, { grade, headline }, sentences, changes = []) {
  judged = about;
  $("#verdict").className = `panel ${grade}`;
  $("#verdict").replaceChildren(
    grade === "balanced" ? icon("scale-balanced") : icon("scale-unbalanced"),
    element("h2", {}, headline),
    ...sentences.map((sentence) => element("p", {}, sentence)),
    element("ul", {}, ...changes.map((line) => element("li", {}, line))),
  );
  redraw();
}

$("#deal").onclick = () => whileBusy($("#deal"), deal);
$("#standard").onclick = () => startFrom("jailbreak");
$("#check-balance").onclick = () => whileBusy($("#check-balance"), checkBalance);
$("#balance").onclick = () => whileBusy($("#balance"), balance);
