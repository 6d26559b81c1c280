// Changing the work, one step at a time, and going back and forth through the steps.

import { redraw } from "./dom.js";
import { apply, difference, same } from "./patches.js";
import { saved, store, stored, update } from "./storage.js";

const PLACE_KEY = "dilemma-deck-place";
const MOST_STEPS = 500;
const TYPING_PAUSE = 2000; // ms, after which more typing in one field is a step of its own

/** Where this tab is. Moving about is no change to the work, and other tabs do not follow. */
export const place = stored("sessionStorage", PLACE_KEY) ?? {
  game: "jailbreak",
  decks: {}, // the id of the deck on show, for each game
  view: "edit",
  editing: null, // the open card's id and list, and what it was when opened
  ...(saved.future.at(-1)?.from ?? saved.past.at(-1)?.to ?? saved.start),
};

export function goTo(where) {
  store("sessionStorage", PLACE_KEY, Object.assign(place, where));
  redraw();
}

/**
 * Takes one step. `edit` changes the work that it is given. `show` is the game and the decks to
 * show afterwards. Quick steps with the same `typing` become one.
 */
export function change(label, edit, { show, typing } = {}) {
  const from = { game: place.game, decks: place.decks };
  const step = { label, from, to: { ...from, ...show }, typing, time: Date.now() };
  update((state) => record(state, step, edit));
  goTo(step.to);
}

/** Both return the step's label, if there was a step. */
export const undo = () => travel("past", "future", "from");
export const redo = () => travel("future", "past", "to");

function record(state, step, edit) {
  const work = structuredClone(state.work);
  edit(work);
  if (same(work, state.work) && same(step.from, step.to)) return;
  let { from } = step;
  if (state.future.length === 0 && continues(step, state.past.at(-1))) {
    const last = state.past.pop();
    apply(state.work, last.patch);
    from = last.from;
  }
  const patch = structuredClone(difference(work, state.work));
  state.past = [...state.past, { ...step, from, patch }].slice(-MOST_STEPS);
  Object.assign(state, { work, future: [] });
}

function continues(step, last) {
  const isSameField = step.typing && step.typing === last?.typing && same(step.from, last.to);
  return isSameField && step.time - last.time < TYPING_PAUSE;
}

function travel(source, destination, side) {
  let step;
  update((state) => {
    step = state[source].pop();
    if (!step) return;
    const work = structuredClone(state.work);
    state[destination].push({ ...step, typing: undefined, patch: apply(work, step.patch) });
    state.work = work;
  });
  goTo(step?.[side]);
  return step?.label;
}
