// The list of the host's decks.

import { deckId, showing } from "./decks.js";
import { $, element, rebuild, removeButton } from "./dom.js";
import { change, goTo } from "./history.js";
import { icon } from "./icons.js";
import { notify } from "./notice.js";
import { saved } from "./storage.js";
import { builtIns, named, say } from "./words.js";

const TITLES_ON_SHOW = 2;

const dialog = $("#library");

export function refreshLibrary() {
  if (!dialog.open) return;
  const decks = Object.entries(saved.work.decks).sort(([, a], [, b]) => b.made - a.made);
  const key = [deckId(), decks.map(([id, deck]) => [id, deck.draft.title, describe(deck)])];
  rebuild($("ul", dialog), key, () => decks.map(([id, deck]) => row(id, deck)));
  $("#no-decks").hidden = decks.length > 0;
}

/** Shows a built-in deck. It is a step, so that Undo goes back to the deck that was on show. */
export function startFrom(name) {
  const { game, title } = builtIns[name].draft;
  if (deckId() === name) return;
  const wasOwn = deckId() in saved.work.decks;
  change(say("step-start-from", { title }), () => {}, { show: showing(game, name) });
  if (wasOwn) notify(say("last-deck-kept"));
}

function describe({ draft, origin, source, made }) {
  const when = new Date(made).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const name = origin === "built-in" ? named("preset", source) : source.split(/[\\/]/).at(-1);
  // Dealt decks share a title, and are told apart by their first cards.
  const titles = draft.dilemmas?.map(({ title }) => title);
  const contents = titles
    ? [say("dilemma-count", { count: titles.length }), titles.slice(0, TITLES_ON_SHOW).join(", ")]
    : [say(`game-${draft.game}`)];
  return [...contents, say(`origin-${origin}`, { name }), when].join(" · ");
}

function row(id, deck) {
  const { game } = deck.draft;
  const title = deck.draft.title || say(`game-${game}`);
  const open = element(
    "button",
    { className: `file ${game}`, ariaCurrent: String(id === deckId()) },
    game === "jailbreak" ? icon("two-keys") : icon("champagne-glasses"),
    element("strong", {}, title),
    element("span", {}, describe(deck)),
  );
  open.onclick = () => {
    dialog.close();
    goTo(showing(game, id));
  };
  const remove = removeButton(say("delete-deck", { title }), icon("trash-can"), (label) => {
    change(label, (work) => delete work.decks[id]);
    notify(say("deleted", { title }));
    $("[data-closes]", dialog).focus();
  });
  return element("li", {}, open, remove);
}

$("#my-decks").onclick = () => {
  dialog.showModal();
  refreshLibrary();
};
