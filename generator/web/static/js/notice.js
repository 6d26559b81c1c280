// A line under the top bar that says what has just happened. It holds nothing to press.

import { reasonOf } from "./api.js";
import { $ } from "./dom.js";

const READING_TIME = 70; // ms for each character
const LEAST_TIME = 3000;

let timer;

export function notify(message, severity = "") {
  // A dialogue hides the rest of the page from screen readers, so it has a line of its own.
  const line = $("dialog[open] .notice") ?? $("#notice");
  Object.assign(line, { textContent: message, className: `notice ${severity}` });
  clearTimeout(timer);
  timer = setTimeout(clearNotices, LEAST_TIME + message.length * READING_TIME);
}

export const notifyFailure = (answer) => notify(reasonOf(answer), "error");

function clearNotices() {
  for (const line of document.querySelectorAll(".notice")) line.textContent = "";
}

document.addEventListener("input", clearNotices, { capture: true });
