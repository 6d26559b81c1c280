// Everything that the host has chosen, kept across reloads. A deck is its file's keys and values.

import { toast } from "./toast.js";

const LETTER_REGIONS = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE".split(" ");

let storageKey;
let redraw;

export const state = {
  game: "jailbreak",
  view: "edit",
  decks: {},
  options: {
    paper: localPaper(),
    ink: "color",
    duplex: "none",
    card_size: "poker",
    layout: "bleed",
  },
  recipe: {},
  editing: null, // the index of the card that is open
  stamp: null, // of the watched file, when it was last read
};

Object.defineProperties(state, {
  deck: { get: () => state.decks[state.game] },
  card: { get: () => state.decks.jailbreak.dilemmas[state.editing] },
});

/** Each watched file has a state of its own, so that it never replaces other work. */
export function restore(decks, watchedPath, onChange) {
  storageKey = `dilemma-deck-1 ${watchedPath ?? ""}`;
  redraw = onChange;
  change(() => Object.assign(state, { decks }, stored()));
}

export function change(edit) {
  edit();
  save();
  redraw();
}

/** Swaps a whole deck for another, which leaves the old one intact to go back to. */
export function replaceDeck(deck, message) {
  const old = state.decks[deck.game];
  const use = (chosen) =>
    change(() => {
      state.decks[chosen.game] = chosen;
      state.game = chosen.game;
      state.editing = null;
    });
  use(deck);
  toast(message, () => use(old));
}

/** The body of a request about the whole kit. The stamp makes a resaved picture a new request. */
export function job() {
  const options = Object.entries(state.options).filter(([, value]) => value !== "");
  return { deck: state.deck, options: Object.fromEntries(options), stamp: state.stamp };
}

/** The body of a request about one card, with nothing in it that the card does not depend on. */
export function cardJob(index) {
  const { title, players, dilemmas, ...shared } = state.decks.jailbreak;
  const { ink, card_size } = state.options;
  const number = dilemmas.slice(0, index).reduce((sum, card) => sum + (card.copies ?? 1), 1);
  const deck = { ...shared, dilemmas: [dilemmas[index]] };
  return { deck, number, options: { ink, card_size }, stamp: state.stamp };
}

function localPaper() {
  const { region } = new Intl.Locale(navigator.language).maximize();
  return LETTER_REGIONS.includes(region) ? "letter" : "a4";
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(storageKey));
  } catch {
    return null;
  }
}

function save() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(state));
    window.onbeforeunload = null;
  } catch {
    // The deck is too large for the browser's storage, or that is switched off.
    window.onbeforeunload = (event) => event.preventDefault();
  }
}
