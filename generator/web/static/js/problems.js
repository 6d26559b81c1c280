// Puts each of the server's messages beside the field that it is about.

import { $$, element, rebuild } from "./dom.js";

const MOST_LISTED = 5;
let notes = 0;

/**
 * `pathOf` gives a problem's path in the state. A problem with no field on show in `root` goes in
 * `list`, with any button that `action` gives it.
 */
export function showBeside(root, list, problems, pathOf, action = () => "") {
  const controls = $$(".field[name], .field [name]", root).filter(
    (control) => !control.closest("[hidden]"),
  );
  const placed = problems.map((problem) => [problem, nearestControl(controls, pathOf(problem))]);
  const key = placed.map(([{ path, message }, control]) => [path, message, control?.name]);
  rebuild(list, JSON.stringify(key), () => {
    clear(list.id);
    for (const [problem, control] of placed)
      if (control) annotate(control, problem, `${list.id}-${++notes}`);
    return listItems(
      placed.filter(([, control]) => !control).map(([problem]) => problem),
      action,
    );
  });
}

function nearestControl(controls, path) {
  for (let length = path.length; length > 1; length--) {
    const wanted = path.slice(0, length).join(".");
    const control = controls.find(({ name }) => name === wanted);
    if (control) return control;
  }
  return null;
}

function clear(owner) {
  for (const note of $$(`.problem[id^="${owner}"]`)) note.remove();
  for (const control of $$(`[aria-describedby^="${owner}"]`)) {
    control.removeAttribute("aria-describedby");
    control.ariaInvalid = null;
  }
}

function annotate(control, { severity, message }, id) {
  const note = element("p", { id, className: `problem ${severity}`, role: "alert" }, message);
  control.closest(".field").append(note);
  control.setAttribute("aria-describedby", id);
  if (severity === "error") control.ariaInvalid = "true";
  control.closest("details")?.setAttribute("open", "");
}

function listItems(problems, action) {
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const items = errorsFirst.slice(0, MOST_LISTED).map((problem) => {
    const { severity, subject, message } = problem;
    const words = element("span", {}, subject && element("strong", {}, `In ${subject}: `), message);
    return element("li", { className: `problem ${severity}` }, words, action(problem));
  });
  const more = problems.length - items.length;
  return more ? [...items, element("li", {}, `And ${more} more.`)] : items;
}
