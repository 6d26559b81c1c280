// The whole kit, checked after every edit: its problems, its files and the paper that it takes.

import { countOfErrors } from "./api.js";
import { openCard } from "./card-editor.js";
import { cardsIn } from "./cards.js";
import { CARD_LISTS, job, subject } from "./decks.js";
import { $, element, rebuild, redraw, setText } from "./dom.js";
import { place } from "./history.js";
import { icon } from "./icons.js";
import { afterPause, Live } from "./live.js";
import { showBeside } from "./problems.js";
import { say } from "./words.js";

/** As last checked. A problem in a card has that `card`'s list and id. */
export const kit = { files: [], problems: [] };

const live = new Live({
  elements: [$(".takeaway"), $("#downloads"), $("#part"), $("#problems")],
  show,
  clear,
  turn: afterPause(250),
});

export function refreshSummary() {
  // While a card is open its own picture comes first, but the figures are marked at once.
  live.want("summary", job(), subject());
  if (place.editing) live.rest();
  rebuild($("#files"), kit.files, () => kit.files.map(fileItem));
}

export function showKitProblems() {
  showBeside($("#app"), $("#problems"), kit.problems, pathOf, editButton);
}

function pathOf({ path }) {
  const own = path[0] === "options" ? path.slice(1) : path;
  if (own[0] === "players") return own;
  return path[0] === "options" ? path : ["deck", ...path];
}

function clear() {
  Object.assign(kit, { files: [], problems: [] });
  showFigures("", "", "");
}

function show({ ok, lost, problems, title = "", files, settings, command }) {
  kit.problems = lost
    ? []
    : problems.map((problem) => ({ ...problem, card: cardAt(problem.path) }));
  $("[name='deck/title']").placeholder = title;
  if (ok) {
    kit.files = files;
    const count = files.reduce((sum, file) => sum + file.sheets, 0);
    showFigures(say("sheets-in-all", { count }), settings, command);
  } else showFigures(countOfErrors({ lost, problems }), "", "");
  redraw();
}

function showFigures(count, settings, command) {
  setText($("#sheet-count"), count);
  setText($("#settings"), settings);
  setText($("#command"), command);
}

function cardAt([list, index]) {
  const card = CARD_LISTS.includes(list) && cardsIn(list)[index];
  return card ? { list, id: card.id } : null;
}

function fileItem({ name, about, sheets }) {
  const button = element(
    "button",
    { className: "file", dataset: { download: name } },
    icon("file-arrow-down"),
    element("strong", {}, name),
    element("small", {}, sheets ? say("sheet-count", { count: sheets }) : ""),
    element("span", {}, about),
  );
  return element("li", {}, button);
}

function editButton({ card }) {
  return card ? element("button", { onclick: () => openCard(card) }, icon("pen"), say("edit")) : "";
}
