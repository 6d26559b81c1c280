// The Undo and Redo buttons, and their keys.

import { $$ } from "./dom.js";
import { redo, undo } from "./history.js";
import { notify } from "./notice.js";
import { saved } from "./storage.js";
import { say } from "./words.js";

const WAYS = {
  undo: { go: undo, steps: "past", done: "undone" },
  redo: { go: redo, steps: "future", done: "redone" },
};

export function refreshUndo() {
  for (const button of $$("[data-travel]")) {
    const step = saved[WAYS[button.dataset.travel].steps].at(-1);
    button.ariaDisabled = String(!step); // a disabled button would drop the focus
    button.title = step?.label ?? "";
  }
}

function travel(way) {
  const step = WAYS[way].go();
  if (step !== undefined) notify(say(WAYS[way].done, { step }));
}

for (const button of $$("[data-travel]")) button.onclick = () => travel(button.dataset.travel);

addEventListener("keydown", (event) => {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isCommand || event.target.type === "search") return;
  // On a keyboard without Latin letters, the keys in their places serve.
  const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (key !== "Z" && key !== "Y") return;
  event.preventDefault();
  travel(key === "Z" && !event.shiftKey ? "undo" : "redo");
});
