// Ties each named control to the value at that path in the state: "deck.unit.one".

import { $$ } from "./dom.js";
import { change, state } from "./store.js";

const consequences = [];

/** `effect` joins in any edit to a control whose name matches, and is given the control. */
export function onEdit(pattern, effect) {
  consequences.push([pattern, effect]);
}

export function fillFields() {
  for (const control of $$(":is(input, select, textarea)[name]")) {
    const value = control.name.split(".").reduce((parent, key) => parent?.[key], state) ?? "";
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.type === "checkbox") control.checked = Boolean(value);
    else if (String(valueOf(control)) !== String(value)) control.value = value;
  }
}

export function setValue(name, value) {
  const path = name.split(".");
  const last = path.pop();
  path.reduce((parent, key) => (parent[key] ??= {}), state)[last] = value;
}

function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  return control.type === "number" && control.value
    ? Math.trunc(control.valueAsNumber)
    : control.value;
}

document.addEventListener("input", ({ target: control }) => {
  if (!control.name) return;
  change(() => {
    setValue(control.name, valueOf(control));
    for (const [pattern, effect] of consequences) if (pattern.test(control.name)) effect(control);
  });
});
