// The whole kit, checked after every edit: its problems, its files and the paper that it takes.

import { follower } from "./api.js";
import { editCard } from "./card-editor.js";
import { $, counted, element, icon, rebuild, setText } from "./dom.js";
import { flagCards } from "./gallery.js";
import { showParts } from "./pages.js";
import { showBeside } from "./problems.js";
import { job, state } from "./store.js";

const PAUSE = 250; // ms, so that a picture of the edit is drawn first

const follow = follower($(".takeaway"), show, PAUSE);
let latestProblems = [];

export function refreshSummary() {
  if (state.editing === null) follow("summary", job());
  showProblems(); // a field may have come into view, or gone out of it
}

function showProblems() {
  const pathOf = ({ path }) => (path[0] === "options" ? path : ["deck", ...path]);
  showBeside($("#app"), $("#problems"), latestProblems, pathOf, editButton);
}

function show({ ok, problems, ...kit }) {
  latestProblems = problems;
  showProblems();
  flagCards(problems);
  $(".takeaway").classList.toggle("blocked", !ok);
  if (ok) return showKit(kit);
  const errors = problems.filter((problem) => problem.severity === "error");
  setText($("#sheet-count"), `${counted(errors.length, "thing")} to mend`);
  setText($("#settings"), "before this can print.");
}

function showKit({ files, settings, command }) {
  const sheets = files.reduce((sum, file) => sum + file.sheets, 0);
  setText($("#sheet-count"), `${counted(sheets, "sheet")} in all.`);
  setText($("#settings"), `Print on ${settings}.`);
  setText($("#command"), command);
  rebuild($("#files"), JSON.stringify(files), () => files.map(fileItem));
  showParts(files);
}

function fileItem({ name, contents, sheets, advice }) {
  const button = element(
    "button",
    { className: "file" },
    icon("file-arrow-down"),
    element("strong", {}, name),
    element("small", {}, sheets ? counted(sheets, "sheet") : ""),
    element("span", {}, advice ? `${contents}: ${advice}` : contents),
  );
  button.dataset.download = name;
  return element("li", {}, button);
}

function editButton({ path: [key, index] }) {
  if (key !== "dilemmas" || index === undefined) return "";
  return element("button", { onclick: () => editCard(index) }, icon("pen"), "Edit");
}
