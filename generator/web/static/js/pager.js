// Steps through a long list, a screenful at a time.

import { element, icon } from "./dom.js";

export class Pager {
  first = 0;
  total = 0;

  constructor(nav, size, onTurn) {
    const turnTo = (index) => {
      this.show(index);
      onTurn();
    };
    const button = (ariaLabel, name, step) =>
      element("button", { ariaLabel, onclick: () => turnTo(this.first + step) }, icon(name));
    this.nav = nav;
    this.size = size;
    this.select = element("select", { ariaLabel: "Go to" });
    this.select.onchange = () => turnTo(Number(this.select.value));
    nav.append(
      button("Previous", "chevron-left", -size),
      this.select,
      button("Next", "chevron-right", size),
    );
  }

  setTotal(total) {
    if (total !== this.total) {
      this.total = total;
      this.select.replaceChildren();
      for (let first = 0; first < total; first += this.size) {
        this.select.add(
          new Option(`${first + 1} to ${Math.min(first + this.size, total)} of ${total}`, first),
        );
      }
      this.nav.hidden = total <= this.size;
    }
    this.show(this.first);
  }

  /** Turns to the screenful that holds this index, or the nearest. */
  show(index) {
    const within = Math.max(0, Math.min(index, this.total - 1));
    this.first = within - (within % this.size);
    this.select.value = this.first;
  }
}
