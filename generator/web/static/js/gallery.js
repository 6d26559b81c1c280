// Jailbreak's cards as they will print. Only those on show are drawn, one after another.

import { ask } from "./api.js";
import { editCard } from "./card-editor.js";
import { reroll } from "./dealing.js";
import { $, counted, element, icon, setText, whileBusy } from "./dom.js";
import { Pager } from "./pager.js";
import { cardJob, state } from "./store.js";

const CARDS_ON_SHOW = 40;

const gallery = $("#gallery");
const pager = new Pager($("#gallery-pager"), CARDS_ON_SHOW, () => {
  refreshGallery();
  $("#card-count").scrollIntoView();
});
let drawn = new Map(); // by card: the request last made, and the last good image
let severities = new Map(); // by index in the deck
let drawing = false;

export function refreshGallery() {
  const { dilemmas } = state.decks.jailbreak;
  pager.setTotal(dilemmas.length);
  if (state.editing !== null) pager.show(state.editing);
  setText($("#card-count"), counted(dilemmas.length, "dilemma"));
  const cards = dilemmas.slice(pager.first, pager.first + CARDS_ON_SHOW);
  drawn = new Map(cards.map((card) => [card, drawn.get(card) ?? {}]));
  while (gallery.children.length > cards.length) gallery.lastChild.remove();
  while (gallery.children.length < cards.length) gallery.append(newTile(gallery.children.length));
  cards.forEach((card, slot) => fillTile(gallery.children[slot], card, pager.first + slot));
  if (!drawing) drawStaleCards();
}

export function flagCards(problems) {
  const onCards = problems.filter(({ path }) => path[0] === "dilemmas");
  const errorsLast = onCards.toSorted((a, b) => b.severity.localeCompare(a.severity));
  severities = new Map(errorsLast.map(({ path, severity }) => [path[1], severity]));
  refreshGallery();
}

async function drawStaleCards() {
  drawing = true;
  for (let stale = firstStale(); stale; stale = firstStale()) {
    const { ok, image } = await ask("card", JSON.parse(stale.request));
    Object.assign(stale.picture, { request: stale.request }, ok && { image });
    refreshGallery();
  }
  drawing = false;
}

function firstStale() {
  if (gallery.closest("[hidden]") || state.editing !== null) return null;
  for (const [slot, picture] of [...drawn.values()].entries()) {
    const request = JSON.stringify(cardJob(pager.first + slot));
    if (request !== picture.request) return { picture, request };
  }
  return null;
}

function newTile(slot) {
  const edit = element(
    "button",
    { className: "card", onclick: () => editCard(pager.first + slot) },
    element("strong"),
    element("img", { alt: "" }),
    element("span", { className: "hint" }, icon("pen"), "Edit"),
  );
  const again = element("button", { className: "quiet reroll" }, icon("dice"), "Re-roll");
  again.onclick = () => whileBusy(again, () => reroll(pager.first + slot));
  return element("li", {}, edit, element("span", { className: "flag" }), again);
}

function fillTile(tile, card, index) {
  const { request, image } = drawn.get(card);
  const { players } = state.decks.jailbreak;
  const leftOut = Boolean(players) && card.rewards.cooperate.length >= players;
  const severity = severities.get(index);
  const flag = { error: "Needs mending", warning: "Worth a look" }[severity];
  tile.className = [severity, leftOut && "left-out", !request && "pending"]
    .filter(Boolean)
    .join(" ");
  setText($(".flag", tile), flag ?? (leftOut ? `Left out for ${players}` : ""));
  setText($("strong", tile), card.title);
  $(".card", tile).ariaLabel = `Edit ${card.title}`;
  $(".reroll", tile).ariaLabel = `Re-roll ${card.title}`;
  // Until a card has been drawn, the picture that was in its place fades rather than blinks.
  const img = $("img", tile);
  if (image && img.src !== image) img.src = image;
  else if (request && !image) img.removeAttribute("src");
}
