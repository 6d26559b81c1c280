// The cards' own icons, as SVG.

import { ask } from "./api.js";
import { catalogue } from "./catalogue.js";

const SVG = "http://www.w3.org/2000/svg";

const outlines = new Map(Object.entries(catalogue.icons));

/** The page's own icons are at hand. Any other is asked for, and appears when it comes. */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  const path = svg.appendChild(document.createElementNS(SVG, "path"));
  const draw = () => path.setAttribute("d", outlines.get(name) ?? "");
  svg.ariaHidden = "true";
  svg.setAttribute("viewBox", "0 0 100 100");
  if (outlines.has(name)) draw();
  else findIcons(name, 1).then(draw);
  return svg;
}

export async function findIcons(query, most) {
  const answer = await ask("icons", { query, most });
  for (const [name, outline] of answer.icons ?? []) outlines.set(name, outline);
  return answer;
}
