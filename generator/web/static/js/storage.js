// What the browser keeps. All tabs share it, and each update is made to the latest version, so
// that no tab writes over another's.

import { redraw } from "./dom.js";

const KEY = "dilemma-deck-2";

export let saved = {
  revision: 0, // counts the writes
  token: null, // differs for every write
  work: { decks: {}, options: {}, players: {}, recipe: {} },
  past: [], // steps to undo, the latest last
  future: [], // steps to redo
  watched: {}, // the stamp of each watched file when it was last taken up
};
let written = []; // the updates in this tab's last write
let unwritten = []; // those that the browser has had no room for

export const isKept = () => unwritten.length === 0;

/** `edit` changes `saved`. It may be run again, on a version that another tab has written. */
export function update(edit) {
  catchUp();
  edit(saved);
  unwritten.push(edit);
  write();
}

/** A value from localStorage or sessionStorage, which may be switched off or hold anything. */
export function stored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

/** Whether there was room. */
export function store(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function catchUp() {
  const latest = stored("localStorage", KEY);
  if (!latest?.work || latest.token === saved.token) return;
  // Two tabs wrote at the same moment, and the other one's write came last.
  if (latest.revision === saved.revision) unwritten.unshift(...written);
  [saved, written] = [latest, []];
  for (const edit of unwritten) edit(saved);
  if (!isKept()) write();
}

/** When room runs out, the oldest steps go first. */
function write() {
  const next = { ...saved, revision: saved.revision + 1, token: Math.random() };
  while (!store("localStorage", KEY, next)) {
    if (next.past.length <= 1) return;
    next.past = next.past.slice(next.past.length >> 1);
  }
  [saved, written, unwritten] = [next, unwritten, []];
}

catchUp();

addEventListener("storage", () => {
  catchUp();
  redraw();
});
addEventListener("beforeunload", (event) => isKept() || event.preventDefault());
