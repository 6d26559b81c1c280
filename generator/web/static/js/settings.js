// The menus of what the host chooses: players, print options, the look and the languages.

import { catalogue } from "./catalogue.js";
import { deck, deckId, hasOwnLook } from "./decks.js";
import { $, $$, offer } from "./dom.js";
import { change, place } from "./history.js";
import { saved } from "./storage.js";
import { browserLanguage, choices, say } from "./words.js";

const languages = Object.entries(catalogue.languages);

export function pageLanguage() {
  return saved.work.language in catalogue.languages ? saved.work.language : browserLanguage;
}

export function refreshSettings() {
  const { look, language = "en" } = deck().draft;
  const tables = catalogue.players[place.game].map((count) => [count, count]);
  offer($("[name=players]"), [["", say("any-number")], ...tables]);
  offer($("[name=look]"), choices("look", hasOwnLook() ? [look] : catalogue.looks));
  offer($("#language"), languages);
  $("#language").value = pageLanguage();
  const ownLanguage = language in catalogue.languages ? [] : [[language, language]];
  offer($("[name='deck/language']"), [...languages, ...ownLanguage]);
  for (const control of $$("[name^='options/']")) {
    const name = control.name.split("/")[1];
    const option = catalogue.options[name];
    if (control.type === "text") control.placeholder = option.default;
    else if (control.type === "select-one")
      offer(control, choices(name.replace("_", "-"), option.choices));
  }
}

// The built-in decks follow by themselves. Of the host's own, only the one on show does, and
// only if it was in the page's language.
$("#language").onchange = ({ target: { value } }) => {
  const [id, before] = [deckId(), pageLanguage()];
  change(say("page-language"), (work) => {
    work.language = value;
    const draft = work.decks[id]?.draft;
    if (draft && (draft.language ?? "en") === before) draft.language = value;
  });
};
