// Starts the page, and redraws it after every change.

import { forgetUnused } from "./attachments.js";
import { refreshCardEditor } from "./card-editor.js";
import { refreshDealing } from "./dealing.js";
import "./dialogs.js";
import { $, $$, redraw } from "./dom.js";
import { fillFields } from "./fields.js";
import { refreshReport } from "./files.js";
import { Gallery } from "./gallery.js";
import { place } from "./history.js";
import { refreshIconButtons } from "./icon-picker.js";
import { icon } from "./icons.js";
import { refreshLibrary } from "./library.js";
import { refreshPages } from "./pages.js";
import { refreshPenaltyEditor } from "./penalty-editor.js";
import { refreshPhrases } from "./phrases.js";
import { takeUpReleasedWork } from "./released.js";
import { pageLanguage, refreshSettings } from "./settings.js";
import { saved } from "./storage.js";
import { refreshSummary, showKitProblems } from "./summary.js";
import { refreshUndo } from "./undoing.js";
import { refreshVariants } from "./variants.js";
import { keepInTouch, refreshWatching } from "./watching.js";
import { language, loadLanguage } from "./words.js";

const galleries = [new Gallery("dilemmas", $("#gallery")), new Gallery("extras", $("#extras"))];

function showGame() {
  document.body.className = place.game;
  for (const part of $$("[data-game], [data-view]")) {
    const { game = place.game, view = place.view } = part.dataset;
    part.hidden = game !== place.game || view !== place.view;
  }
}

function drawEverything() {
  if (pageLanguage() !== language) loadLanguage(pageLanguage()).then(redraw, () => {});
  showGame();
  refreshSettings();
  refreshUndo();
  refreshWatching();
  refreshReport();
  refreshLibrary();
  refreshCardEditor();
  refreshSummary();
  refreshDealing();
  for (const gallery of galleries) gallery.refresh();
  refreshPenaltyEditor();
  refreshVariants();
  refreshPhrases();
  refreshPages();
  fillFields();
  refreshIconButtons();
  showKitProblems();
}

await loadLanguage(pageLanguage());
for (const holder of $$("[data-icon]")) holder.prepend(icon(holder.dataset.icon));
$("#file-list").open = matchMedia("(min-width: 50rem)").matches;
$("#app").hidden = false;
takeUpReleasedWork();
document.addEventListener("redraw", drawEverything);
redraw();
keepInTouch();
forgetUnused(saved);
