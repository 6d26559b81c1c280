// Takes up the work that release 1.0 of the page saved: two decks and the options, under one key
// for the page itself and one for each watched file.

import { newDeck, newId } from "./decks.js";
import { goTo } from "./history.js";
import { isKept, store, stored, update } from "./storage.js";

const PREFIX = "dilemma-deck-1 ";

export function takeUpReleasedWork() {
  // The page's own key sorts first. It is taken last, so that its options and decks prevail.
  for (const key of releasedKeys().sort().reverse()) {
    const old = stored("localStorage", key);
    if (!old?.decks) continue;
    localStorage.removeItem(key); // there may not be room for both
    takeUp(old);
    if (!isKept()) store("localStorage", key, old);
  }
}

function releasedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

function takeUp({ game, decks, options, recipe }) {
  const ids = Object.fromEntries(Object.keys(decks).map((name) => [name, newId()]));
  const start = { game, decks: ids };
  update((state) => {
    for (const [name, draft] of Object.entries(decks))
      state.work.decks[ids[name]] = newDeck(upgraded(structuredClone(draft)), "earlier");
    Object.assign(state.work.options, options);
    Object.assign(state.work.recipe, recipe);
    state.start = start;
  });
  goTo(start);
}

/** That release's drafts meant just what a file would: see games/drinking/editing.py. */
function upgraded(draft) {
  for (const penalty of Object.values(draft.penalties ?? {})) {
    if (penalty.amount === "remove") Object.assign(penalty, { amount: "", out: true });
    else if (penalty.label && (penalty.amount ?? "") === "") penalty.amount = 1;
  }
  return draft;
}
