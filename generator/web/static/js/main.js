// Starts the page, and redraws it after every change.

import { forgetUnused } from "./attachments.js";
import { refreshCardEditor } from "./card-editor.js";
import { catalogue } from "./catalogue.js";
import { refreshDealing } from "./dealing.js";
import "./dialogs.js";
import { $, $$, offer, redraw } from "./dom.js";
import { fillFields } from "./fields.js";
import { Gallery } from "./gallery.js";
import { place } from "./history.js";
import { refreshIconButtons } from "./icon-picker.js";
import { icon } from "./icons.js";
import { refreshLibrary } from "./library.js";
import { refreshPages } from "./pages.js";
import { refreshPenaltyEditor } from "./penalty-editor.js";
import { refreshPhrases } from "./phrases.js";
import { takeUpReleasedWork } from "./released.js";
import { saved } from "./storage.js";
import { refreshSummary, showKitProblems } from "./summary.js";
import { refreshUndo } from "./undoing.js";
import { keepInTouch, refreshWatching } from "./watching.js";
import { browserLanguage, choices, language, loadLanguage, say } from "./words.js";

const dilemmas = new Gallery("dilemmas", $("#gallery"));

const chosenLanguage = () =>
  saved.work.language in catalogue.languages ? saved.work.language : browserLanguage;

function showGame() {
  document.body.className = place.game;
  for (const part of $$("[data-game], [data-view]")) {
    const { game = place.game, view = place.view } = part.dataset;
    part.hidden = game !== place.game || view !== place.view;
  }
}

function offerChoices() {
  const tables = catalogue.players[place.game].map((count) => [count, count]);
  offer($("[name=players]"), [["", say("any-number")], ...tables]);
  for (const control of $$("[name^='options/']")) {
    const name = control.name.split("/")[1];
    const option = catalogue.options[name];
    if (control.type === "text") control.placeholder = option.default;
    else if (control.type === "select-one")
      offer(control, choices(name.replace("_", "-"), option.choices));
  }
}

function drawEverything() {
  if (chosenLanguage() !== language) loadLanguage(chosenLanguage()).then(redraw, () => {});
  showGame();
  offerChoices();
  refreshUndo();
  refreshWatching();
  refreshLibrary();
  refreshCardEditor();
  refreshSummary();
  refreshDealing();
  dilemmas.refresh();
  refreshPenaltyEditor();
  refreshPhrases();
  refreshPages();
  fillFields();
  refreshIconButtons();
  showKitProblems();
}

await loadLanguage(chosenLanguage());
for (const holder of $$("[data-icon]")) holder.prepend(icon(holder.dataset.icon));
$("#file-list").open = matchMedia("(min-width: 50rem)").matches;
$("#app").hidden = false;
takeUpReleasedWork();
document.addEventListener("redraw", drawEverything);
redraw();
keepInTouch();
forgetUnused(saved);
