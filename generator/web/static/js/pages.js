// The print preview: any page of any file of the kit.

import { follower } from "./api.js";
import { $, counted, element, rebuild, setText } from "./dom.js";
import { Pager } from "./pager.js";
import { job, state } from "./store.js";

const PAGES_ON_SHOW = 4;

const pager = new Pager($("#pages-pager"), PAGES_ON_SHOW, refreshPages);
const follow = follower($("#pages"), show);
let files = [];
let chosen;

export function showParts(kitFiles) {
  files = kitFiles;
  const names = files.map((file) => file.name);
  rebuild($("#parts"), names, () => {
    chosen = names[0];
    return names.map((name) => element("button", { onclick: () => choose(name) }, name));
  });
  refreshPages();
}

export function refreshPages() {
  const file = files.find(({ name }) => name === chosen);
  if (!file || state.view !== "pages") return;
  for (const button of $("#parts").children) button.ariaPressed = button.textContent === chosen;
  setText(
    $("#advice"),
    `${counted(file.pages, "page")}, ${file.contents}${file.advice && `: ${file.advice}`}.`,
  );
  setText($("#download-part span"), `Download ${chosen}`);
  $("#download-part").dataset.download = chosen;
  pager.setTotal(file.pages);
  follow(`pages/${chosen}`, { ...job(), first: pager.first });
}

function choose(name) {
  chosen = name;
  pager.show(0);
  refreshPages();
}

function show({ ok, images }) {
  if (!ok) return;
  $("#pages").replaceChildren(
    ...images.map((src, slot) =>
      element("img", {
        src,
        className: "sheet",
        alt: `Page ${pager.first + slot + 1} of ${chosen}`,
      }),
    ),
  );
}
