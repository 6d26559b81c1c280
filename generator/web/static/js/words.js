// The page's language: its words, from card_data/phrases/page.yaml, and its built-in decks.

import { catalogue, fetchData } from "./catalogue.js";
import { $$ } from "./dom.js";

const WORDED_ATTRIBUTES = { label: "aria-label", placeholder: "placeholder", alt: "alt" };

export let language;
export let builtIns;
let words;
let wanted;

export const browserLanguage =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in catalogue.languages) ??
  "en";

export async function loadLanguage(code) {
  wanted = code;
  const loaded = await fetchData(code);
  if (code !== wanted) return;
  ({ words, decks: builtIns } = loaded);
  language = document.documentElement.lang = code;
  for (const holder of $$("[data-words]")) holder.textContent = say(holder.dataset.words);
  for (const [mark, attribute] of Object.entries(WORDED_ATTRIBUTES))
    for (const holder of $$(`[data-${mark}]`))
      holder.setAttribute(attribute, say(holder.dataset[mark]));
}

/** A phrase with its slots filled. One with plural forms goes by the slot `count`. */
export function say(key, slots = {}) {
  let phrase = words[key];
  if (typeof phrase !== "string")
    phrase = phrase[new Intl.PluralRules(language).select(slots.count)] ?? phrase.other;
  return phrase.replace(/\{(\w+)\}/g, (_, slot) => slots[slot].toLocaleString(language));
}

/** The words for one of the program's choices, or its bare name if it has none. */
export function named(kind, name, otherwise = name) {
  return words[`${kind}-${name}`] ?? otherwise;
}

/** Pairs each of these names with its words, for a menu. */
export const choices = (kind, names) => names.map((name) => [name, named(kind, name)]);
