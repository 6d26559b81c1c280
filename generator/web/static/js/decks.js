// The decks. Each has its `draft`, which holds its file's keys and values as they were typed.
// A built-in deck is never changed: the first edit makes a copy, which the host then owns.

import { catalogue } from "./catalogue.js";
import { change, place } from "./history.js";
import { saved } from "./storage.js";
import { builtIns, language } from "./words.js";

export const CARD_LISTS = ["dilemmas", "extras"];
const LETTER_REGIONS = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE".split(" ");
const { region } = new Intl.Locale(navigator.language).maximize();
const LOCAL_PAPER = LETTER_REGIONS.includes(region) ? "letter" : "a4";

export const newId = () => Math.random().toString(36).slice(2, 12).padEnd(10, "0");

/** The deck on show for a game: the one chosen, while it exists, or else the standard one. */
export function deckId(game = place.game) {
  const id = place.decks[game];
  return id in saved.work.decks || id in builtIns ? id : game;
}

export function deck(game = place.game) {
  const id = deckId(game);
  if (id in saved.work.decks) return saved.work.decks[id];
  return { origin: "built-in", source: id, draft: withIds(builtIns[id].draft, id) };
}

/** What a picture is of. A built-in deck and its copy count as one, so that no edit blinks. */
export function subject() {
  const { origin, source } = deck();
  return origin === "built-in" ? source : deckId();
}

/** Cards have ids, so that a tab can keep hold of one while another tab moves them about. */
function withIds(draft, prefix) {
  return withEachCard(draft, (card, list, index) => ({ ...card, id: `${prefix}-${list}-${index}` }));
}

function withEachCard(draft, changed) {
  const copy = { ...draft };
  for (const list of CARD_LISTS)
    if (draft[list]) copy[list] = draft[list].map((card, index) => changed(card, list, index));
  return copy;
}

export function newDeck(draft, origin, source = "", idPrefix = newId()) {
  return { origin, source, draft: withIds(draft, idPrefix), made: Date.now() };
}

/** The place in which a deck is on show. */
export const showing = (game, id) => ({ game, decks: { ...place.decks, [game]: id } });

export function addDeck(label, added, { id = newId(), isShown = true } = {}) {
  const edit = (work) => (work.decks[id] = structuredClone(added));
  change(label, edit, { show: isShown && showing(added.draft.game, id) });
}

/** Takes a step that changes the deck on show. `edit` is given its draft, and then the deck. */
export function editDeck(label, edit, typing) {
  const id = deckId() in saved.work.decks ? deckId() : newId();
  const original = { made: Date.now(), ...deck() };
  const editWork = (work) => {
    const own = (work.decks[id] ??= structuredClone(original));
    own.edited = true;
    edit(own.draft, own);
  };
  change(label, editWork, { show: showing(place.game, id), typing });
}

/** The host's choice of players holds for every deck. Until there is one, a file's own does. */
export function players(game = place.game) {
  return saved.work.players[game] ?? deck(game).draft.players ?? "";
}

/** So does the host's look, except for a deck that comes with a look file. */
export function look() {
  return (!hasOwnLook() && saved.work.look) || deck().draft.look;
}

export function hasOwnLook() {
  const { look } = deck().draft;
  return Boolean(look) && !catalogue.looks.includes(look);
}

export function options() {
  const given = Object.entries(saved.work.options).filter(([, value]) => value !== "");
  const only = saved.work.pocket && place.game === "jailbreak" ? "pocket" : undefined;
  return { paper: LOCAL_PAPER, ...Object.fromEntries(given), only };
}

/** The body of a request about the whole kit. */
export function job() {
  const { draft, attached, origin, source } = deck();
  return {
    deck: { ...withEachCard(draft, bareCard), players: players(), look: look() },
    options: options(),
    language,
    attached,
    // A picture that is saved again makes a new request.
    stamp: origin === "watched" ? saved.watched[source] : undefined,
  };
}

/** A card without what only the page needs. */
function bareCard({ id, shelved, ...card }) {
  return card;
}
