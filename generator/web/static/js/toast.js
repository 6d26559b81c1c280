// A line at the foot of the window that says what has just happened.

import { $ } from "./dom.js";

export function toast(message, undo) {
  $("#toast span").textContent = message;
  $("#undo").hidden = !undo;
  $("#undo").onclick = () => {
    hideToast();
    undo();
  };
  $("#toast").hidden = false;
}

export function toastFailure({ problems }) {
  const { subject, message } = problems.find((problem) => problem.severity === "error");
  toast(subject ? `In ${subject}: ${message}` : message);
}

export function hideToast() {
  $("#toast").hidden = true;
}

$("#dismiss").onclick = hideToast;
// Undoing after a further edit would lose that edit.
document.addEventListener("input", hideToast, { capture: true });
