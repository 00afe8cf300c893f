// The catalogue, in the language of the options.

// A line may break between any two kana or kanji, but should not within a name.
const unbroken = (name) => name.replace(/[\u3041-\u9fff](?=[\u3041-\u9fff])/g, "$&\u2060");

export class Words {
  constructor(catalogues, options) {
    this.catalogues = catalogues;
    this.options = options;
  }

  has(key) {
    return Object.hasOwn(this.catalogues[this.options.language], key);
  }

  say(key, details = {}) {
    const chosen = details.count === 1 && this.has(`${key}_one`) ? `${key}_one` : key;
    const entry = this.catalogues[this.options.language][chosen];
    const filled = (_, name) => (["name", "names", "wins"].includes(name) ? unbroken(details[name]) : details[name]);
    return entry.replace(/\{(\w+)\}/g, filled).replace(/(\d) s\b/g, "$1\u00a0s");
  }

  seconds(ms) {
    return this.say("common.seconds", { seconds: (ms / 1000).toFixed(ms > 0 && ms < 10 ? 3 : 2) });
  }

  list(names) {
    return names.join(this.say("net.between_names"));
  }

  // `seat` is a chair in the lobby, or a seat at the table.
  name(seat, index, computer) {
    return seat.name || this.say(computer ? "net.stand_in" : "net.player", { number: index + 1 });
  }

  fillPage() {
    document.documentElement.lang = this.options.language;
    document.title = this.say("common.title");
    for (const each of document.querySelectorAll("[data-word]")) {
      each.textContent = this.say(each.dataset.word);
    }
    for (const each of document.querySelectorAll("[data-label]")) {
      each.setAttribute("aria-label", this.say(each.dataset.label));
    }
  }
}
