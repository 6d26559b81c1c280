// What all of the dialogues share.

import { $$ } from "./dom.js";

const DOUBLE_TAP_TIME = 400; // ms
const DOUBLE_TAP_REACH = 30; // pixels

let last = null; // the last click, and the dialogue that was on top for it

const topDialog = () => $$("dialog[open]").at(-1);

/** The second half of a double tap would land on whatever the first half uncovered. */
function ignoreSecondTap(event) {
  const isSecond =
    last &&
    event.detail > 0 && // not a key
    event.timeStamp - last.event.timeStamp < DOUBLE_TAP_TIME &&
    Math.hypot(event.x - last.event.x, event.y - last.event.y) < DOUBLE_TAP_REACH;
  if (isSecond && topDialog() !== last.dialog) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click" && event.isTrusted) last = { event, dialog: topDialog() };
}

for (const type of ["mousedown", "click"]) addEventListener(type, ignoreSecondTap, true);
for (const button of $$("[data-closes]")) button.onclick = () => button.closest("dialog").close();
