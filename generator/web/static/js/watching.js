// Keeps in touch with the program: notices when it goes and comes back, and takes up every save
// of the file that it watches.

import { ask, isLost } from "./api.js";
import { addDeck, deck, deckId, newDeck, options, showing } from "./decks.js";
import { $, redraw, setText } from "./dom.js";
import { report } from "./files.js";
import { goTo } from "./history.js";
import { notify } from "./notice.js";
import { isKept, saved, update } from "./storage.js";
import { say } from "./words.js";

const QUICK = 400; // ms between questions, while there is a file to watch or no answer
const SLOW = 2500;

let file = null; // its name, path and stamp

const idOf = ({ path }) => `watched ${path}`;

export async function keepInTouch() {
  const answer = await ask("watch", { stamp: file?.stamp, options: options() });
  if (!answer.lost) {
    const before = file;
    file = answer.file;
    if (file && file.stamp !== before?.stamp) {
      takeUp(answer, file.path !== before?.path);
      report(file.name, answer);
    }
    if (file?.stamp !== before?.stamp) redraw();
  }
  setTimeout(keepInTouch, file || isLost ? QUICK : SLOW);
}

export function refreshWatching() {
  setText($("#lost"), isLost ? say("lost") : "");
  setText($("#not-kept"), isKept() ? "" : say("not-kept"));
  $("#watching").hidden = !file || isLost || deckId() !== idOf(file);
  if ($("#watching").hidden) return;
  const differs = deck().edited || deck().stamp !== file.stamp;
  setText($("#watching span"), say(differs ? "watching-differs" : "watching", file));
}

function takeUp(answer, isFirstSight) {
  const { name, path, stamp } = file;
  const id = idOf(file);
  const read = answer.deck && { ...newDeck(answer.deck, "watched", path, "watched"), stamp };
  let isNews;
  update((state) => {
    isNews = state.watched[path] !== stamp; // another tab may have been first
    state.watched[path] = stamp;
    // The first reading is where the history starts from, so Undo cannot go behind it.
    if (read) state.work.decks[id] ??= structuredClone(read);
  });
  if (!read) return;
  if (isNews && saved.work.decks[id].stamp !== stamp) {
    addDeck(say("step-read", { name }), read, { id });
    notify(say("read", { name }));
  } else if (isNews || (isFirstSight && !wasReloaded())) goTo(showing(answer.deck.game, id));
}

const wasReloaded = () => performance.getEntriesByType("navigation")[0]?.type === "reload";
