// Steps through a long list, a screenful at a time.

import { $, offer, redraw } from "./dom.js";
import { say } from "./words.js";

export class Pager {
  first = 0;
  total = 0;

  constructor(nav, size, afterTurn = () => {}) {
    nav.append($("#pager").content.cloneNode(true));
    Object.assign(this, { nav, size, select: $("select", nav) });
    const turnTo = (index) => {
      this.show(index);
      redraw();
      afterTurn();
    };
    this.select.onchange = () => turnTo(Number(this.select.value));
    nav.firstElementChild.onclick = () => turnTo(this.first - size);
    nav.lastElementChild.onclick = () => turnTo(this.first + size);
  }

  setTotal(total) {
    this.total = total;
    const screenfuls = Array.from({ length: Math.ceil(total / this.size) }, (_, index) => {
      const first = index * this.size;
      const last = Math.min(first + this.size, total);
      return [first, say("screenful", { first: first + 1, last, total })];
    });
    offer(this.select, screenfuls);
    this.nav.hidden = total <= this.size;
    this.show(this.first);
  }

  /** Turns to the screenful that holds this index, or the nearest. */
  show(index) {
    const within = Math.max(0, Math.min(index, this.total - 1));
    this.first = within - (within % this.size);
    this.select.value = this.first;
  }
}
