// The cards on the mat. They are moved and marked as the room says, and judge nothing.

import { byId, element, setText } from "./dom.js";
import { layOut } from "./layout.js";

const LETTERS = "asdfghjklqwertyuiopzxcvbnm";
const HINT_WIDTH = 1.06; // in card widths: just short of the next card's hint
const STAMPS = { fault: "×", miss: "–" };

export function faceOf(poem, dakuten) {
  const columns = (dakuten ? poem.voiced_columns : poem.columns).map((kana) =>
    element("span", kana.length > 5 ? "long" : "", ...Array.from(kana, (k) => element("i", "", k))),
  );
  return element("span", "face", ...columns);
}

export class Mat {
  cards = new Map();

  constructor({ poems, options }, touched) {
    Object.assign(this, { poems, options, mat: byId("mat") });
    this.mat.addEventListener("pointerdown", (event) => {
      const card = event.target.closest(".card");
      if (card && event.button === 0) touched(Number(card.dataset.card), event.timeStamp);
    });
    // A screen reader's press comes as a click with no pointer.
    this.mat.addEventListener("click", (event) => {
      const card = event.target.closest(".card");
      if (card && event.detail === 0) touched(Number(card.dataset.card), event.timeStamp);
    });
    this.mat.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  clear() {
    this.cards.clear();
    this.mat.replaceChildren();
  }

  show({ table, seat, record }, reading) {
    const { mat } = this;
    const sided = table.territories.length === 2;
    const counts = table.territories.map((places) => places.length);
    const dealt = Math.max(...record.cards.map((cards) => cards.length));
    const layout = layOut(counts, dealt, seat, mat.clientWidth, mat.clientHeight, this.options.hints !== "off");
    mat.style.setProperty("--card", `${layout.card}px`);
    mat.classList.toggle("paused", table.paused);
    mat.classList.toggle("sending", table.sends?.sender === seat);
    mat.classList.toggle("settled", table.phase !== "reading" && this.cards.size > 0);
    if (sided && !mat.querySelector("hr")) mat.prepend(element("hr"));
    this.#removeAllBut(new Set(table.territories.flat()), table);
    // A fault tells where the card is not, so none is shown to someone who could still act on that.
    const secret = sided && table.phase === "reading" && reading.mayTouch;
    const corners = layout.territories.flat();
    const keys = keysFor(corners);
    table.territories.forEach((places, territory) =>
      places.forEach((number, index) => {
        if (number === null) return;
        const card = this.cards.get(number) ?? this.#add(number);
        const corner = layout.territories[territory][index];
        Object.assign(card.style, { left: `${corner.left}px`, top: `${corner.top}px` });
        card.classList.toggle("mine", sided && territory === seat);
        card.classList.toggle("turned", sided && territory !== seat && !this.options.faceMe);
        setText(card.querySelector(".key"), keys.get(corner));
        this.#mark(card, number, table, secret ? [] : (table.poem?.rulings ?? []), reading?.press);
      }),
    );
    this.#squeezeHints(layout.card * HINT_WIDTH);
  }

  // All are measured before any is changed, so that the page is laid out once.
  #squeezeHints(mostPx) {
    const hints = [...this.mat.querySelectorAll(".hint")];
    const shares = hints.map((hint) => Math.min(1, mostPx / hint.offsetWidth));
    hints.forEach((hint, index) => hint.style.setProperty("--squeeze", shares[index]));
  }

  #add(number) {
    const labels = ["hint", "key", "stamp"].map((name) => element("span", name));
    const card = element("button", "card", faceOf(this.poems[number], this.options.dakuten), ...labels);
    Object.assign(card, { tabIndex: -1 }).dataset.card = number;
    this.cards.set(number, card);
    this.mat.append(card);
    return card;
  }

  #removeAllBut(lying, table) {
    for (const [number, card] of this.cards) {
      if (lying.has(number)) continue;
      this.cards.delete(number);
      if (number === table.poem?.number && table.verdict) {
        card.classList.add("leaving");
        card.addEventListener("animationend", () => card.remove());
      } else {
        card.remove();
      }
    }
    if (table.phase === "reading") this.mat.querySelector(".leaving")?.remove();
  }

  #mark(card, number, table, shown, press) {
    const rulings = table.arrivals.includes(number) ? [] : shown;
    const outcome = ["fault", "miss"].find((kind) =>
      rulings.some((ruling) => ruling.touch.card === number && ruling.outcome === kind),
    );
    card.setAttribute("aria-label", table.paused ? "" : this.poems[number].voiced_columns.join(""));
    card.classList.toggle("fault", outcome === "fault");
    card.classList.toggle("miss", outcome === "miss");
    card.classList.toggle("pressed", !outcome && !table.verdict && press?.card === number);
    card.classList.toggle("arrived", table.arrivals.includes(number));
    setText(card.querySelector(".stamp"), STAMPS[outcome] ?? "");
    setText(card.querySelector(".hint"), this.#hint(number, table));
  }

  #hint(number, table) {
    const { hints, romaji } = this.options;
    const spellings = { kimariji: table.kimariji[number], opening: this.poems[number].opening };
    return spellings[hints]?.[romaji ? 1 : 0] ?? "";
  }
}

// Two letters a place: its row from the top, then its turn in that row from the left.
function keysFor(corners) {
  const tops = [...new Set(corners.map((corner) => corner.top))].sort((a, b) => a - b);
  const keys = new Map();
  tops.forEach((top, row) => {
    const inRow = corners.filter((corner) => corner.top === top).sort((a, b) => a.left - b.left);
    inRow.forEach((corner, column) => keys.set(corner, LETTERS[row] + LETTERS[column]));
  });
  return keys;
}
