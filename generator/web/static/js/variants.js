// A tick box for each of the game's variants.

import { catalogue } from "./catalogue.js";
import { deck, editDeck } from "./decks.js";
import { $, $$, element, rebuild } from "./dom.js";
import { place } from "./history.js";
import { named } from "./words.js";

export function refreshVariants() {
  const holder = $(`#${place.game}-variants`);
  const { variants = [] } = deck().draft;
  rebuild(holder, "", () => catalogue.variants[place.game].map(variantBox));
  for (const box of $$("input", holder)) box.checked = variants.includes(box.value);
}

function variantBox(variant) {
  const box = element("input", { type: "checkbox", value: variant });
  box.onchange = () => {
    const added = box.checked ? [variant] : [];
    editDeck(named("variant", variant), (draft) => {
      draft.variants = [...(draft.variants ?? []).filter((other) => other !== variant), ...added];
    });
  };
  const words = [element("strong", {}, named("variant", variant)), " ", named("about", variant)];
  return element("label", { className: "check" }, box, ...words);
}
