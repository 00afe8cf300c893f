// One poem on this page's own clock, which starts when its first kana is shown or heard.

// A first kana that comes later than this was not merely delayed: the player has been away.
const LATEST_START_MS = 500;
// A tap reaches the page some frames after the time that it bears, and no report may overtake it.
const INPUT_LAG_MS = 60;
// Taps that were hurrying the poem along must not run on into Pass, which takes Next's place.
const PASS_FROM_MS = 1000;

export class Reading {
  zeroMs = null;
  heardMs = null; // when the voice is set to reach the first kana
  press = null; // shown at once, before the room has heard of it
  passed = false;
  #answered = null;
  #told = new Set();
  #hurriedFromMs = null;

  constructor(line) {
    this.line = line;
    this.match = line.match;
    this.index = line.table.poem.reading;
    this.welcomes = line.welcomes;
  }

  get poem() {
    return this.line.table.poem;
  }

  get current() {
    return this.match === this.line.match && this.index === this.poem?.reading;
  }

  get dueMs() {
    return this.poem.starts_ms - this.line.offsetMs;
  }

  get mayTouch() {
    return this.poem.active.includes(this.line.seat) && !this.press && !this.passed;
  }

  get mayPass() {
    return this.zeroMs !== null && performance.now() - this.zeroMs >= PASS_FROM_MS;
  }

  // Called for each frame, just before it is painted. Gives how far the poem is to be shown.
  frame() {
    const now = performance.now();
    const { dueMs } = this;
    if (this.zeroMs === null) {
      if (this.heardMs !== null && this.heardMs - dueMs > LATEST_START_MS) this.heardMs = null; // cued before a sleep
      if (now < (this.heardMs ?? dueMs)) return -1;
      this.zeroMs = this.heardMs ?? (now - dueMs > LATEST_START_MS ? dueMs : now);
    } else if (this.welcomes !== this.line.welcomes && this.zeroMs - dueMs > LATEST_START_MS) {
      this.zeroMs = dueMs; // the clock stood still while the phone slept
    }
    this.welcomes = this.line.welcomes;
    const ms = now - this.zeroMs;
    if (this.poem.pace === 1) return ms;
    this.#hurriedFromMs ??= ms;
    return this.#hurriedFromMs + (ms - this.#hurriedFromMs) * this.poem.pace;
  }

  // True the first time that it is asked about this.
  isNews(what) {
    return !this.#told.has(what) && Boolean(this.#told.add(what));
  }

  report(frameMs) {
    const { asked } = this.line;
    if (this.zeroMs === null || asked === this.#answered) return;
    const ms = Math.floor(frameMs - INPUT_LAG_MS - this.zeroMs);
    if (asked?.match !== this.match || asked.reading !== this.index || ms < asked.ms) return;
    this.#answered = asked;
    this.line.say({ type: "report", match: this.match, reading: this.index, ms });
  }

  touch(card, stampMs) {
    const ms = this.#since(stampMs);
    if (ms === null) return;
    this.press = { card, ms };
    this.line.play("press", { reading: this.index, card, ms });
  }

  pass(stampMs) {
    const ms = this.#since(stampMs);
    if (ms === null) return;
    this.passed = true;
    this.line.play("pass", { reading: this.index, ms });
  }

  #since(stampMs) {
    if (!this.mayTouch || this.zeroMs === null || stampMs < this.zeroMs) return null;
    return Math.floor(stampMs - this.zeroMs);
  }
}
