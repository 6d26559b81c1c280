// Ties each named control to the value at that path, such as "deck/unit/one" or "card/story".

import { editCard, findCard } from "./cards.js";
import { catalogue } from "./catalogue.js";
import { deck, editDeck, look, options, players } from "./decks.js";
import { $, $$ } from "./dom.js";
import { change, goTo, place } from "./history.js";
import { saved } from "./storage.js";

export function fillFields() {
  const values = {
    place,
    deck: { language: "en", ...deck().draft },
    card: place.editing && findCard(place.editing),
    options: { ...saved.work.options, paper: options().paper },
    recipe: saved.work.recipe,
    players: players(),
    look: look() ?? catalogue.looks[0],
    pocket: saved.work.pocket,
  };
  for (const control of $$(":is(input, select, textarea, button)[name]")) {
    const [root, ...path] = control.name.split("/");
    const value = path.reduce((parent, key) => parent?.[key], values[root]) ?? "";
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.type === "checkbox") control.checked = Boolean(value);
    else if (control.type === "select-one" && root === "options")
      control.value = value || catalogue.options[path[0]].default;
    else if (String(valueOf(control)) !== String(value)) control.value = value;
  }
}

/** Takes a step that sets the value at a control's path. */
export function setField(control, value) {
  const [root, ...path] = control.name.split("/");
  const label = labelOf(control);
  const isTyped = ["text", "textarea", "number"].includes(control.type);
  const typing = isTyped ? `${place.editing?.id} ${control.name}` : undefined;
  if (root === "place") goTo({ [path[0]]: value });
  else if (root === "deck") editDeck(label, (draft) => put(draft, path, value), typing);
  else if (root === "card") editCard(label, place.editing, cardEdit(path, value), typing);
  else {
    const whole = root === "players" ? [root, place.game] : [root, ...path];
    change(label, (work) => put(work, whole, value), { typing });
  }
}

function labelOf(control) {
  return control.ariaLabel ?? $("[data-words]", control.labels[0])?.textContent ?? "";
}

function cardEdit(path, value) {
  return (card) => {
    put(card, path, value);
    if (path[0] === "rewards") delete card.family; // it follows the rewards
  };
}

function put(target, path, value) {
  path.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), target)[path.at(-1)] = value;
}

function valueOf(control) {
  return control.type === "checkbox" ? control.checked : control.value;
}

document.addEventListener(
  "input",
  ({ target }) => target.name && setField(target, valueOf(target)),
);
