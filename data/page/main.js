// Loads what the page needs, and shows the screen that fits the state of the room.

import { byId, element, fetched } from "./dom.js";
import { hasSeat, Line } from "./line.js";
import { faceOf } from "./mat.js";
import { choose, loadOptions, wireOptions } from "./options.js";
import { Play } from "./play.js";
import { saveRecord, showCountdown, showLobby, showResult } from "./sheets.js";
import { Speaker } from "./speaker.js";
import { Words } from "./words.js";

const SCREENS = ["door", "lobby", "play", "result"];
const DIALOGS = ["options", "leaving"];
const FAN = [9, 33, 17];

class Page {
  line = null;
  play = null;
  screen = null;

  constructor(catalogues, poems) {
    this.options = loadOptions();
    this.words = new Words(catalogues, this.options);
    this.poems = poems;
    this.speaker = new Speaker(this.options, () => this.#show());
    this.code = location.pathname.match(/\/r\/([^/]*)$/)?.[1].toLowerCase();
    this.valid = /^[a-km-np-z2-9]{16}$/.test(this.code);
  }

  start() {
    wireOptions(this.options, (option) => this.#changed(option));
    this.words.fillPage();
    byId("fan").append(...FAN.map((number) => element("div", "card", faceOf(this.poems[number]))));
    byId("name").value = this.options.name;
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      // The field's limit can cut an emoji in half.
      choose(this.options, { name: byId("name").value.replace(/\p{Surrogate}/gu, "") });
      this.#join();
    });
    for (const button of document.querySelectorAll("[data-act]")) {
      button.addEventListener("click", () => this.#act(button.dataset.act));
    }
    // Or Space, which passes, would open the options again.
    for (const id of DIALOGS) byId(id).addEventListener("close", () => byId("menu").blur());
    addEventListener("resize", () => this.#show());
    if (this.valid && hasSeat(this.code)) this.#join();
    this.#show();
    this.#frame(performance.now());
  }

  #join() {
    this.line = new Line(this.code, this.options, () => this.#show());
    this.play = new Play(this, this.line);
    this.line.open();
  }

  #act(name) {
    if (["pause", "askToLeave"].includes(name)) byId("options").close();
    const acts = {
      options: () => byId("options").showModal(),
      done: () => byId("options").close(),
      pause: () => this.play.pause(),
      rematch: () => this.line.request("again"),
      rejoin: () => this.line.open(),
      askToLeave: () => (this.screen === "play" ? byId("leaving").showModal() : this.line.leave()),
      stay: () => byId("leaving").close(),
      leave: () => this.line.leave(),
      save: () => saveRecord(this.words, this.line.record),
      language: () => {
        choose(this.options, { language: this.options.language === "ja" ? "en" : "ja" });
        this.#changed("language");
      },
    };
    acts[name]();
  }

  #changed(option) {
    if (option === "hints") this.line?.request("hinted", { hints: this.options.hints });
    if (option === "sound") this.speaker.switched();
    this.words.fillPage();
    this.play?.redraw();
    this.#show();
  }

  #notice() {
    const { line } = this;
    if (!this.valid) return this.code === undefined ? "page.no_link" : "net.no_such_room";
    if (line?.ended) return this.words.has(line.ended) ? line.ended : "net.version";
    if (line?.lost) return line.lobby ? "net.host_lost" : "net.unreachable";
    return null;
  }

  #fittingScreen() {
    const { line } = this;
    if (this.#notice()) return "result";
    if (!line) return "door";
    if (!line.table || !line.lobby || line.chair.state === "ready") return "lobby";
    if (line.table.phase === "finished") return "result";
    return line.leftBehind ? "lobby" : "play";
  }

  #show() {
    const { words, line } = this;
    const screen = this.#fittingScreen();
    const entered = screen !== this.screen;
    this.screen = screen;
    for (const each of SCREENS) byId(each).hidden = each !== screen;
    byId("pause").hidden = screen !== "play";
    byId("banner").hidden = !line || line.connected || !line.lobby || Boolean(this.#notice());
    for (const note of document.querySelectorAll(".no-reader")) note.hidden = !this.speaker.lacksReader;
    byId("credit").hidden = !(this.options.sound && line?.lobby?.setup.voice);
    if (entered) for (const id of DIALOGS) byId(id).close();
    if (screen !== "play") this.speaker.stopReading();
    if (screen === "lobby") showLobby(words, line);
    if (screen === "play") this.play.show();
    if (screen === "result") showResult(words, line, this.#notice());
  }

  #frame(frameMs) {
    requestAnimationFrame((nextMs) => this.#frame(nextMs));
    if (this.screen === "play") this.play.frame(frameMs);
    if (this.screen === "lobby") showCountdown(this.words, this.line);
  }
}

const data = async (name) => (await fetched(name)).json();

// The fonts come before the seat: no poem may begin while its letters are still on their way.
const [catalogues, poems] = await Promise.all([
  data("words.json"),
  data("poems.json"),
  Promise.allSettled(["1em Brush", "1em Klee"].map((font) => document.fonts.load(font))),
]);
new Page(catalogues, poems).start();
