// Making elements. Text only ever goes in as text nodes, so a deck cannot inject markup.

const SVG = "http://www.w3.org/2000/svg";

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.ariaHidden = "true";
  svg
    .appendChild(document.createElementNS(SVG, "use"))
    .setAttribute("href", `/icons/${name}.svg#icon`);
  return svg;
}

/** Leaves the same words alone, so that a screen reader does not announce them again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Rebuilds a container only when `key` changes, so that focus survives other edits. */
export function rebuild(container, key, makeChildren) {
  if (container.dataset.key === String(key)) return;
  container.dataset.key = key;
  container.replaceChildren(...makeChildren());
}

/** Marks a button as working, without the loss of focus that disabling it would cause. */
export async function whileBusy(button, work) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    await work();
  } finally {
    button.ariaBusy = null;
  }
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function spoken(name) {
  return name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}
