// Puts each of the server's messages beside the field that it is about.

import { $, $$, element } from "./dom.js";

const MOST_LISTED = 5;
let notes = 0;

/** `pathOf` gives a problem's path in the state. Returns those that have no field in `root`. */
export function placeProblems(root, problems, pathOf) {
  for (const note of $$(".field > .problem", root)) note.remove();
  for (const control of $$("[aria-describedby]", root)) {
    control.removeAttribute("aria-describedby");
    control.ariaInvalid = null;
  }
  const unplaced = [];
  for (const problem of problems) {
    const control = nearestControl(root, pathOf(problem));
    if (control) annotate(control, problem);
    else unplaced.push(problem);
  }
  return unplaced;
}

/** Errors first. `action` may give a button for a problem. */
export function listProblems(list, problems, action = () => "") {
  const sorted = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const items = sorted.slice(0, MOST_LISTED).map((problem) => {
    const { severity, subject, message } = problem;
    const words = element("span", {}, subject && element("strong", {}, `In ${subject}: `), message);
    return element("li", { className: `problem ${severity}` }, words, action(problem));
  });
  const more = sorted.length - items.length;
  list.replaceChildren(...items, ...(more ? [element("li", {}, `And ${more} more.`)] : []));
}

function nearestControl(root, path) {
  for (let length = path.length; length > 1; length--) {
    const control = $(`[name="${CSS.escape(path.slice(0, length).join("."))}"]`, root);
    if (control?.closest(".field") && !control.closest("[hidden]")) return control;
  }
  return null;
}

function annotate(control, { severity, message }) {
  const id = `note-${++notes}`;
  control.closest(".field").append(element("p", { id, className: `problem ${severity}`, role: "alert" }, message));
  control.setAttribute("aria-describedby", `${control.getAttribute("aria-describedby") ?? ""} ${id}`.trim());
  if (severity === "error") control.ariaInvalid = "true";
  control.closest("details")?.setAttribute("open", "");
}
