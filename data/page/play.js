// The screen of a running match.

import { byId, element, seatMark, setText, shrinkToFit } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { Mat } from "./mat.js";
import { Reading } from "./reading.js";
import { outcomeFor, seatName, sideRules, statusOf } from "./status.js";
import { Ticker } from "./ticker.js";

const TAKE_BUZZ_MS = [25];
const FAULT_BUZZ_MS = [70, 50, 70];

const buzz = (pattern) => navigator.vibrate?.(pattern);

export class Play {
  #reading = null;
  #match = null;
  #button = null;

  constructor(kit, line) {
    Object.assign(this, { words: kit.words, speaker: kit.speaker, line });
    const touched = (card, stampMs) => this.#touch(card, stampMs);
    this.ticker = new Ticker(kit);
    this.mat = new Mat(kit, touched);
    this.keyboard = new Keyboard(this.mat, touched, (stampMs) => this.#act(stampMs));
    byId("action").addEventListener("click", (event) => this.#act(event.timeStamp));
  }

  // After a change of options.
  redraw() {
    this.mat.clear();
    if (this.#reading?.current) this.ticker.prepare(this.#reading.poem);
  }

  show() {
    const { table, match } = this.line;
    if (match !== this.#match) this.mat.clear();
    this.#match = match;
    if (!table.poem) {
      this.#reading = null;
    } else if (!this.#reading?.current) {
      this.#reading = new Reading(this.line);
      this.ticker.prepare(table.poem);
      this.speaker.read(this.#reading);
      this.keyboard.forget();
    }
    if (this.#reading) this.#react(this.#reading);
    this.ticker.show(table);
    byId("rules").hidden = Boolean(table.poem) || table.format !== "one-on-one";
    setText(byId("rules"), sideRules(this.words, this.line.record.dead_cards));
    this.mat.show(this.line, this.#reading);
    byId("scores").replaceChildren(...table.seats.map((each, index) => this.#score(each, index)));
    this.#showStatus();
    shrinkToFit(byId("status"));
  }

  pause() {
    this.line.play("pause");
  }

  frame(frameMs) {
    if (this.line.table.phase === "reading") {
      this.ticker.read(this.#reading.frame());
      this.#reading.report(frameMs);
    }
    this.#showStatus();
  }

  #react(reading) {
    const { table, seat } = this.line;
    const taker = table.verdict?.taker ?? null;
    if (table.verdict) this.speaker.finishVerse();
    else if (table.poem.pace > 1) this.speaker.stopReading();
    if (outcomeFor(this.line) === "fault" && reading.isNews("fault")) {
      this.speaker.effect("fault");
      buzz(FAULT_BUZZ_MS);
    }
    if (taker !== null && reading.isNews("take")) {
      this.speaker.effect("slap");
      if (taker === seat && !table.verdict.by_stand_in) buzz(TAKE_BUZZ_MS);
    }
  }

  #touch(card, stampMs) {
    const { table, seat } = this.line;
    if (table.paused) return;
    if (table.sends?.sender === seat) {
      if (table.territories[seat].includes(card)) this.line.play("send", { card });
    } else {
      this.#reading?.touch(card, stampMs);
      this.show();
    }
  }

  #act(stampMs) {
    if (this.#button === "page.pass") this.#reading.pass(stampMs);
    if (this.#button === "page.resume") this.line.play("resume");
    if (this.#button === "page.send_long") this.line.play("send", { card: null });
    if (["common.next", "page.ready"].includes(this.#button)) this.line.play("ready", { step: this.line.table.step });
  }

  #score(seat, index) {
    const { words, line } = this;
    const standIn = seat.computer && !line.record.seats[index].computer;
    const dropped = line.dropped(index);
    const note = standIn ? "page.stands_in" : dropped ? "net.offline" : seat.sitting_out && "page.out";
    const score = element("b", "", seatMark(index), String(seat.score));
    if (line.table.format === "one-on-one") score.append(element("small", "", words.say("page.cards_left")));
    const notes = note ? [element("small", "", words.say(note))] : [];
    const name = element("bdi", "", seatName(words, line, index));
    const plate = element("li", index === line.seat ? "me" : "", name, score, ...notes);
    plate.classList.toggle("dropped", dropped);
    plate.classList.toggle("took", line.table.verdict?.taker === index);
    return plate;
  }

  #showStatus() {
    const { text, tone = "", button = null } = statusOf(this.words, this.line, this.#reading);
    const changed = byId("status").textContent !== text;
    setText(byId("status"), text);
    if (byId("status").className !== tone) byId("status").className = tone;
    this.#button = button;
    setText(byId("action"), button ? this.words.say(button) : "");
    byId("action").hidden = !button;
    byId("action").disabled = button === "page.waiting_for_others";
    if (changed) shrinkToFit(byId("status"));
  }
}
