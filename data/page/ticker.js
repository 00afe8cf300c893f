// The reader's strip: the poem a beat at a time, and afterwards the whole of it.

import { byId, element, setText } from "./dom.js";

export class Ticker {
  #beats = [];
  #onsets = [];
  #shown = 0;

  constructor({ poems, words, options }) {
    Object.assign(this, { poems, words, options });
  }

  // Every beat is laid out unseen in the lead-in, so that showing one costs next to nothing.
  prepare(poem) {
    const halves = this.poems[poem.number].halves.map((beats) =>
      beats.map(([kana, romaji]) => {
        const beat = element("span", "", kana);
        beat.classList.toggle("wide", kana.length > 1);
        if (this.options.romaji) beat.append(element("small", "", romaji));
        return beat;
      }),
    );
    this.#onsets = poem.onsets;
    this.#shown = 0;
    this.#beats = halves.flat();
    byId("ticker").replaceChildren(...halves.map((beats) => element("div", "", ...beats)));
    byId("ticker").classList.remove("second-half");
  }

  read(ms) {
    for (; this.#onsets[this.#shown] <= ms; this.#shown += 1) {
      const beat = this.#beats[this.#shown];
      beat.classList.add("read");
      byId("ticker").classList.toggle("second-half", beat.parentElement === byId("ticker").lastChild);
    }
  }

  show({ poem, verdict }) {
    byId("ticker").hidden = !poem || Boolean(verdict);
    byId("poem").hidden = !verdict;
    if (!verdict) return;
    const { text, romaji, poet, poet_romaji, meaning } = this.poems[poem.number];
    const [kana, spelt] = verdict.kimariji;
    const decided = this.words.say("page.kimariji", {
      kana: this.options.romaji ? `${kana} (${spelt})` : kana,
    });
    const japanese = this.options.language === "ja";
    const author = japanese ? element("span", "poet", poet) : poet_romaji;
    const sounds = this.options.romaji ? romaji.join("\n") : "";
    setText(byId("poem-text"), text.join("\n"));
    setText(byId("poem-gloss"), japanese ? sounds : meaning);
    byId("poem-notes").replaceChildren(author, ` · ${decided}`);
  }
}
