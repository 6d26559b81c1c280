// Starts the page, and redraws it after every change.

import { ask } from "./api.js";
import { refreshCardEditor } from "./card-editor.js";
import { offerThemes, refreshVerdict } from "./dealing.js";
import { $, $$, icon, rebuild } from "./dom.js";
import { fillFields } from "./fields.js";
import { acceptFiles, watch } from "./files.js";
import { refreshGallery } from "./gallery.js";
import { refreshPages } from "./pages.js";
import { offerPresets, refreshPenaltyEditor } from "./penalty-editor.js";
import { restore, state } from "./store.js";
import { refreshSummary } from "./summary.js";

function showGame(tables) {
  document.body.className = state.game;
  for (const part of $$("[data-game], [data-view]")) {
    const { game = state.game, view = state.view } = part.dataset;
    part.hidden = game !== state.game || view !== state.view;
  }
  rebuild($("[name='deck.players']"), state.game, () => [
    new Option("Any number", ""),
    ...tables[state.game].map((players) => new Option(players)),
  ]);
}

function redraw() {
  showGame(start.players);
  refreshPenaltyEditor();
  refreshCardEditor();
  fillFields();
  refreshGallery();
  refreshVerdict();
  refreshPages();
  refreshSummary();
}

const start = await ask("start");
for (const holder of $$("[data-icon]")) holder.prepend(icon(holder.dataset.icon));
offerPresets(start.presets);
offerThemes(start.themes);
acceptFiles(start.most_bytes);
$("#file-list").open = matchMedia("(min-width: 50rem)").matches;
$("#app").hidden = false;
restore(start.decks, start.watched?.path, redraw);

if (start.watched) {
  $("#watching").append(`Watching ${start.watched.name}`);
  $("#watching").hidden = false;
  watch(start.watched.name);
}
