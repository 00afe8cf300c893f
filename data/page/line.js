// The conversation with the room: it dials again after a cut, and no request is lost or doubled.

import { recall, remember } from "./memory.js";

const VERSION = 1;
const PING_MS = 2000;
const FIRST_PINGS = 6;
const FIRST_PINGS_APART_MS = 150;
const SILENCE_MS = 6000;
const REDIAL_MS = 500;
const LOST_MS = 20000;
const CLOCK_SAMPLES = 16;
const SEATS_KEPT = 8;

export const hasSeat = (code) => recall("seats", []).some((seat) => seat.code === code);

function tokenFor(code) {
  const seats = recall("seats", []);
  const held = seats.find((seat) => seat.code === code);
  if (held) return held.token;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("seats", [{ code, token }, ...seats].slice(0, SEATS_KEPT));
  return token;
}

const now = () => Math.round(performance.now());

export class Line {
  seat = null; // at the table
  connected = false;
  ended = null; // the catalogue's key for why
  lost = false; // long out of touch, but still dialling
  lobby = null;
  match = null;
  table = null;
  record = null;
  asked = null;
  welcomes = 0;
  #samples = [];
  #socket = null;
  #timer = null;
  #heardMs = now();
  #failingMs = null; // since when; a sleep is not counted, as it says nothing about the host
  #number = 0;
  #unconfirmed = [];

  constructor(code, options, changed) {
    this.url = new URL(`${code}/socket`, location.href.replace(/^http/, "ws"));
    this.token = tokenFor(code);
    this.options = options;
    this.changed = changed;
    // A hidden page can neither show a poem nor report, so nobody should wait for it.
    document.addEventListener("visibilitychange", () => {
      this.#failingMs = null;
      if (!this.ended) this.#dial();
    });
  }

  get chair() {
    return this.lobby?.chairs[this.lobby.chair];
  }

  // The host has ended the match, or the room has gone on to another, or given this seat up.
  get leftBehind() {
    return this.lobby?.match > this.match || (this.lobby?.match === this.match && this.chair.seat === null);
  }

  dropped(seat) {
    const chairs = this.lobby?.match === this.match ? this.lobby.chairs : [];
    return chairs.some((chair) => chair.seat === seat && chair.state === "away");
  }

  // From this page's clock to the room's, by the quickest round trip.
  get offsetMs() {
    return this.#samples.reduce((best, each) => (each.trip < best.trip ? each : best)).offset;
  }

  open() {
    this.ended = this.lobby = this.#failingMs = null; // the room may have changed, or closed
    this.lost = false;
    this.#dial();
  }

  leave() {
    this.say({ type: "leave" });
    this.#end("page.left");
  }

  say(message) {
    if (this.connected) this.#socket.send(JSON.stringify(message));
  }

  request(type, fields = {}) {
    const message = { type, number: ++this.#number, ...fields };
    this.#unconfirmed.push(message);
    this.say(message);
  }

  play(type, fields = {}) {
    const command = { type, seat: this.seat, ...fields };
    this.request("play", { match: this.match, step: this.table.step, command });
  }

  #dial() {
    this.#hangUp();
    if (!document.hidden) {
      const socket = (this.#socket = new WebSocket(this.url));
      const { name, hints } = this.options;
      const hello = { type: "hello", version: VERSION, token: this.token, device: "page", name, hints };
      socket.onopen = () => socket.send(JSON.stringify({ ...hello, sent_ms: now() }));
      socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
      socket.onclose = () => this.#redial();
      this.#watch(now(), 0);
    }
    this.changed();
  }

  #watch(dialledMs, pings) {
    this.#timer = setTimeout(() => {
      if (now() - Math.max(dialledMs, this.#heardMs) > SILENCE_MS) return this.#redial();
      this.say({ type: "ping", sent_ms: now() });
      this.#watch(dialledMs, pings + this.connected);
    }, pings < FIRST_PINGS ? FIRST_PINGS_APART_MS : PING_MS);
  }

  #redial() {
    this.#hangUp();
    this.#failingMs ??= now();
    this.lost = now() - this.#failingMs >= (this.lobby ? LOST_MS : SILENCE_MS);
    this.#timer = setTimeout(() => this.#dial(), this.lost ? PING_MS : REDIAL_MS);
    this.changed();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.connected = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #end(code) {
    this.#hangUp();
    this.ended = code === "net.no_such_room" && this.welcomes ? "net.host_left" : code;
    this.changed();
  }

  #hear(message) {
    this.#heardMs = now();
    this.#failingMs = null;
    if (message.type === "pong") return this.#confirm(message);
    if (message.type === "refused") {
      return message.code === "net.too_fast" ? this.#redial() : this.#end(message.code);
    }
    if (message.type === "welcome") this.#welcome(message);
    if (message.type === "lobby") this.lobby = message;
    if (message.type === "ask") this.asked = message;
    if (message.type === "table") this.#follow(message);
    this.changed();
  }

  #welcome(welcome) {
    this.#samples = []; // the page's clock may have stood still while the phone slept
    this.#confirm(welcome);
    this.#number = Math.max(this.#number, welcome.applied);
    this.welcomes += 1;
    Object.assign(this, { connected: true, lost: false });
    for (const message of this.#unconfirmed) this.say(message);
  }

  #confirm({ applied, sent_ms, now_ms }) {
    this.#unconfirmed = this.#unconfirmed.filter((message) => message.number > applied);
    const sample = { trip: now() - sent_ms, offset: now_ms - (sent_ms + now()) / 2 };
    this.#samples = [sample, ...this.#samples].slice(0, CLOCK_SAMPLES);
  }

  #follow({ match, seat, table, patch }) {
    Object.assign(this, { match, seat, table });
    if (!patch) return;
    const kept = this.record?.readings.slice(0, patch.kept) ?? [];
    this.record = { ...patch.record, readings: [...kept, ...patch.record.readings] };
  }
}
