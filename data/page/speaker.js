// The reader's voice and the effects, for a guest who has turned the sound on.

import { fetched } from "./dom.js";

const EFFECTS = ["slap", "fault"];
const TRIAL_CLIP = "voice/normal/001-1.ogg"; // the same for everyone, so it tells nothing

export class Speaker {
  #context = null;
  #effects = new Map();
  #reading = null;
  #verses = [];
  #refusesClips = false;

  constructor(options, changed) {
    Object.assign(this, { options, changed });
    // A browser lets sound begin only under a touch, and takes it away again when the phone locks.
    for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
      addEventListener(gesture, () => this.#wake());
    }
  }

  get lacksReader() {
    return this.options.sound && this.#refusesClips;
  }

  switched() {
    this.#wake();
    if (!this.options.sound) this.stopReading();
  }

  // Called in the lead-in. Only the poem that the room has named is fetched.
  read(reading) {
    this.stopReading();
    if (!this.#audible || reading.line.table.verdict) return;
    this.#reading = reading;
    for (const { file, starts_ms } of reading.poem.clips) {
      this.#decoded(file).then((clip) => clip && this.#reading === reading && this.#cue(clip, starts_ms));
    }
  }

  // Lets the verse that is sounding end, and begins no other.
  finishVerse() {
    this.#reading = null;
    for (const { source, startsS } of this.#verses) {
      if (startsS > this.#context.currentTime) source.stop();
    }
  }

  stopReading() {
    this.#reading = null;
    for (const { source } of this.#verses.splice(0)) source.stop();
  }

  effect(name) {
    if (this.#audible && this.#effects.get(name)) this.#source(this.#effects.get(name)).start();
  }

  get #audible() {
    return this.options.sound && this.#context?.state === "running";
  }

  #wake() {
    if (!this.options.sound || this.#audible) return;
    if (!this.#context) this.#open();
    this.#context.resume().catch(() => {});
  }

  #open() {
    if (navigator.audioSession) navigator.audioSession.type = "playback"; // despite an iPhone's mute switch
    this.#context = new AudioContext();
    // Its clock stops with it, so what was cued would come out late.
    this.#context.onstatechange = () => this.#audible || this.stopReading();
    for (const name of EFFECTS) this.#decoded(`${name}.wav`).then((sound) => this.#effects.set(name, sound));
    this.#decoded(TRIAL_CLIP);
  }

  // Gives null when it cannot be had, and the ticker goes on alone.
  async #decoded(file) {
    try {
      const answer = await fetched(file);
      return answer.ok ? await this.#context.decodeAudioData(await answer.arrayBuffer()) : null;
    } catch (error) {
      this.#refusesClips ||= !(error instanceof TypeError); // which is the network's
      this.changed();
      return null;
    }
  }

  // A clip that comes late is joined part of the way in, so that it stays in step with the ticker.
  #cue(clip, startsMs) {
    const reading = this.#reading;
    const zeroMs = reading.zeroMs ?? reading.heardMs ?? reading.dueMs;
    const startsS = this.#contextTimeHeardAt(zeroMs + startsMs);
    const lateS = Math.max(0, this.#context.currentTime - startsS);
    const source = this.#source(clip);
    source.start(startsS + lateS, lateS);
    this.#verses.push({ source, startsS });
    if (startsMs <= 0 && lateS * 1000 <= -startsMs) reading.heardMs = zeroMs;
  }

  // This allows for the delay of the speaker or headphones, as far as the browser knows it.
  #contextTimeHeardAt(pageMs) {
    const { currentTime, baseLatency = 0, outputLatency = 0 } = this.#context;
    return currentTime + (pageMs - performance.now()) / 1000 - baseLatency - outputLatency;
  }

  #source(buffer) {
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    return source;
  }
}
