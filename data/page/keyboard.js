// Playing without a pointer: a card's two letters, or the arrows and Enter.

import { byId } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Keyboard {
  #typed = "";

  constructor(mat, touched, act) {
    Object.assign(this, { mat, touched, act });
    addEventListener("keydown", (event) => {
      const busy = byId("play").hidden || document.querySelector("dialog[open]");
      if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.#obey(event)) event.preventDefault();
    });
    // Or the browser would click the button that has the focus as well.
    addEventListener("keyup", (event) => {
      if (event.key === " " && event.target.closest(".card")) event.preventDefault();
    });
    byId("mat").classList.toggle("keyed", matchMedia("(hover: hover) and (pointer: fine)").matches);
  }

  forget() {
    this.#narrow("");
  }

  #obey({ key, repeat, target, timeStamp }) {
    const onControl = target.closest("button:not(.card)");
    if (key in ARROWS) this.#move(target, ...ARROWS[key]);
    else if (repeat) return key !== "Tab";
    else if (/^[a-z]$/i.test(key)) this.#type(key.toLowerCase(), timeStamp);
    else if (key === "Enter" && target.dataset.card) this.touched(Number(target.dataset.card), timeStamp);
    else if (key === " " && !onControl) this.act(timeStamp);
    else if (key === "Escape" && !this.#typed) byId("menu").click();
    else if (key === "Escape" || key === "Backspace") this.forget();
    else return false;
    return true;
  }

  #type(letter, stampMs) {
    byId("mat").classList.add("keyed");
    const typed = this.#typed + letter;
    const matches = [...this.mat.cards].filter(([, card]) => keyOf(card).startsWith(typed));
    if (typed.length === 2 && matches.length) this.touched(matches[0][0], stampMs);
    this.#narrow(typed.length === 1 && matches.length ? typed : "");
  }

  #narrow(typed) {
    this.#typed = typed;
    for (const card of this.mat.cards.values()) {
      card.classList.toggle("unmatched", !keyOf(card).startsWith(typed));
    }
  }

  #move(from, right, down) {
    const cards = [...this.mat.cards.values()];
    if (!cards.includes(from)) return cards[0]?.focus();
    const ahead = cards.flatMap((card) => {
      const [x, y] = [card.offsetLeft - from.offsetLeft, card.offsetTop - from.offsetTop];
      const along = x * right + y * down;
      return along > 0 ? [{ card, cost: along + 3 * Math.abs(x * down + y * right) }] : [];
    });
    ahead.sort((one, other) => one.cost - other.cost)[0]?.card.focus();
  }
}

const keyOf = (card) => card.querySelector(".key").textContent;
