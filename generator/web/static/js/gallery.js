// A list of the deck's cards as they will print. Those on show are drawn one after another.

import { countOfErrors } from "./api.js";
import { openCard } from "./card-editor.js";
import { cardJobs, cardsIn, isLeftOut } from "./cards.js";
import { reroll } from "./dealing.js";
import { players } from "./decks.js";
import { $, element, rebuild, setPicture, setText, whileBusy } from "./dom.js";
import { place } from "./history.js";
import { icon } from "./icons.js";
import { Live, oneAtATime } from "./live.js";
import { Pager } from "./pager.js";
import { kit } from "./summary.js";
import { say } from "./words.js";

const CARDS_ON_SHOW = 40;

const turn = oneAtATime();

export class Gallery {
  #tiles = new Map(); // by card id

  /** `list` is the deck's key for these cards, and `holder` has an <ol> and a <nav> for them. */
  constructor(list, holder) {
    Object.assign(this, { list, holder });
    this.pager = new Pager($("nav", holder), CARDS_ON_SHOW, () => holder.scrollIntoView());
  }

  refresh() {
    const { list, holder, pager } = this;
    const all = cardsIn(list);
    pager.setTotal(all.length);
    if (place.editing?.list === list)
      pager.show(all.findIndex(({ id }) => id === place.editing.id));
    const cards = holder.closest("[hidden]") ? [] : all.slice(pager.first).slice(0, CARDS_ON_SHOW);
    const before = this.#tiles;
    this.#tiles = new Map(cards.map(({ id }) => [id, before.get(id) ?? new Tile({ list, id })]));
    for (const [id, tile] of before) if (!this.#tiles.has(id)) tile.live.rest();
    const tiles = [...this.#tiles.values()];
    rebuild($("ol", holder), [...this.#tiles.keys()], () => tiles.map(({ item }) => item));
    const jobOf = cardJobs(list);
    tiles.forEach((tile, slot) => tile.refresh(cards[slot], jobOf(pager.first + slot)));
  }
}

class Tile {
  constructor(name) {
    const img = element("img", { alt: "" });
    this.edit = element(
      "button",
      { className: "card", onclick: () => openCard(name) },
      element("strong"),
      img,
      element("span", { className: "hint" }, icon("pen"), element("span")),
      element("span", { className: "stale" }),
    );
    this.again = element("button", { className: "quiet reroll" }, icon("dice"), element("span"));
    this.again.onclick = () => whileBusy(this.again, () => reroll(name));
    this.again.hidden = name.list !== "dilemmas";
    this.item = element("li", {}, this.edit, element("span", { className: "flag" }), this.again);
    const show = ({ ok, image }) => ok && setPicture(img, image);
    const clear = () => setPicture(img, null);
    this.live = new Live({ elements: [this.edit], show, clear, turn, reason: countOfErrors });
  }

  refresh(card, request) {
    const found = kit.problems.filter((problem) => problem.card?.id === card.id);
    const severity = found.map((problem) => problem.severity).sort()[0];
    const leftOut = isLeftOut(card) ? say("left-out", { players: players() }) : "";
    this.item.className = [severity, leftOut && "left-out"].filter(Boolean).join(" ");
    setText($(".flag", this.item), severity ? say(`flag-${severity}`) : leftOut);
    setText($("strong", this.edit), card.title);
    setText($(".hint span", this.edit), say("edit"));
    setText($("span", this.again), say("reroll"));
    this.edit.ariaLabel = say("edit-card", card);
    this.again.ariaLabel = say("reroll-card", card);
    this.live.want("card", request, card.id);
  }
}
