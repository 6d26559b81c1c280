// Single cards of the deck on show. A card is named by its `list` and its `id`.

import { deck, editDeck, job, players } from "./decks.js";

export const cardsIn = (list) => deck().draft[list] ?? [];

export const findCard = ({ list, id }) => cardsIn(list).find((card) => card.id === id);

/** Takes a step that puts `card` in the named one's place. With no card, that one is removed. */
export function replaceCard(label, { list, id }, card, also = () => {}) {
  editDeck(label, (draft, own) => {
    const index = (draft[list] ?? []).findIndex((other) => other.id === id);
    if (index >= 0) draft[list].splice(index, 1, ...(card ? [structuredClone(card)] : []));
    also(draft, own);
  });
}

export function editCard(label, { list, id }, edit, typing) {
  const editDraft = (draft) => draft[list]?.filter((card) => card.id === id).forEach(edit);
  editDeck(label, editDraft, typing);
}

/** No dilemma may seat the whole table. */
export function isLeftOut(card) {
  return Boolean(players()) && card.rewards?.cooperate.length >= players();
}

/**
 * A function from a card's index in `list` to the request for its picture. A dilemma's holds
 * nothing that the picture does not depend on, so that other edits do not draw it again. An extra
 * card's number and colour depend on the rest of the deck.
 */
export function cardJobs(list) {
  const { deck: whole, options, ...others } = job();
  const { ink, card_size, blanks } = options;
  if (list === "extras")
    return (index) => ({
      ...others,
      deck: whole,
      extra: index,
      options: { ink, card_size, blanks },
    });
  const { title, players, seed, dilemmas, extras, ...shared } = whole;
  return (index) => ({
    ...others,
    deck: { ...shared, dilemmas: [dilemmas[index]] },
    number: dilemmas.slice(0, index).reduce((sum, card) => sum + (card.copies ?? 1), 1),
    options: { ink, card_size },
  });
}
