// The screens before and after a match.

import { byId, element, seatMark, setText } from "./dom.js";
import { seatName, secondsUntil, sideRules } from "./status.js";

export function showLobby(words, line) {
  const setup = line.lobby ? describe(words, line.lobby.setup) : [];
  const chairs = line.lobby?.chairs ?? [];
  byId("setup").replaceChildren(...setup.map((text) => element("li", "", text)));
  byId("chairs").replaceChildren(...chairs.map((chair, index) => chairRow(words, line, chair, index)));
  byId("count-me-in").hidden = !["results", "resting"].includes(line.chair?.state);
  byId("cut-short").hidden = !line.lobby?.cut_short;
  byId("save-so-far").hidden = !(line.lobby?.cut_short && line.record?.readings.length && line.match === line.lobby.match);
  const { format, dead_cards } = line.lobby?.setup ?? {};
  byId("lobby-rules").hidden = format !== "one-on-one";
  setText(byId("lobby-rules"), sideRules(words, dead_cards !== "off"));
  showCountdown(words, line);
}

export function showCountdown(words, line) {
  const { lobby } = line;
  const seconds = lobby && Math.max(1, secondsUntil(line, lobby.starts_ms));
  setText(byId("lobby-status"), words.say(lobby ? `net.waits_for.${lobby.waits_for}` : "page.connecting", { seconds }));
}

function describe(words, setup) {
  const sided = setup.format === "one-on-one";
  const count = [...new Set(setup.cards)].join(" / ");
  return [
    words.say(`net.setup.${setup.format}`),
    words.say(sided ? "net.setup.a_side" : "common.cards", { count }),
    words.say("net.setup.poems", { count: setup.poems.length }),
    words.say(`net.setup.${setup.speed}`),
    ...(sided && setup.dead_cards !== "off" ? [words.say("net.setup.dead_cards")] : []),
    ...(setup.voice ? [words.say("net.setup.voice")] : []),
  ];
}

function chairRow(words, line, chair, index) {
  const benched = chair.benched && chair.state !== "away";
  const state = words.say(benched ? "net.benched" : `net.chair.${chair.state}`);
  if (["empty", "spare"].includes(chair.state)) return element("li", "empty", state);
  const notes = [
    index === line.lobby.chair && words.say("common.you"),
    index === 0 && words.say("net.host"),
    chair.hints !== "off" && words.say("net.with_hints"),
    chair.delay_ms > 0 && `+${words.seconds(chair.delay_ms)}`,
    chair.wins > 0 && words.say("net.wins", { count: chair.wins }),
    state,
  ];
  const name = element("bdi", "", words.name(chair, index, chair.state === "computer"));
  return element("li", benched ? "" : chair.state, seatMark(chair.mark), name, element("small", "", notes.filter(Boolean).join(" · ")));
}

// The end of a match, or of the visit: `notice` says why, and what there is of the match stays.
export function showResult(words, line, notice) {
  const table = line?.table;
  const finished = table?.phase === "finished";
  setText(byId("outcome"), finished ? outcome(words, line) : words.say("common.title"));
  setText(byId("notice"), notice ? words.say(notice, { address: location.host }) : "");
  byId("notice").hidden = !notice;
  const chairs = (line?.lobby?.chairs ?? []).map((chair, index) => ({ ...chair, name: words.name(chair, index, false) }));
  const ready = chairs.filter((chair) => chair.state === "ready" && !chair.benched).map((chair) => chair.name);
  const wins = chairs.filter((chair) => chair.wins).map((chair) => `${chair.name}\u00a0${chair.wins}`);
  setText(byId("wins"), words.say("net.wins_so_far", { wins: words.list(wins) }));
  byId("wins").hidden = !wins.length || line.lobby.match < 2;
  const underWay = line?.lobby?.waits_for === "match" && line.leftBehind;
  const news = underWay ? "net.waits_for.match" : line?.chair?.benched ? "page.sits_out" : ready.length ? "net.want_rematch" : null;
  setText(byId("challengers"), news ? words.say(news, { names: words.list(ready) }) : "");
  byId("challengers").hidden = Boolean(notice) || !news;
  const helped = [...(table?.seats.entries() ?? [])]
    .filter(([, seat]) => seat.taken_by_stand_in)
    .map(([index, seat]) => words.say("page.by_stand_in", { name: seatName(words, line, index), count: seat.taken_by_stand_in }));
  setText(byId("stood-in"), helped.join("\n"));
  byId("stood-in").hidden = !helped.length;
  byId("figures").hidden = byId("save").hidden = !table;
  byId("rematch").hidden = byId("leave").hidden = Boolean(notice);
  byId("rejoin").hidden = !WORTH_ANOTHER_TRY.includes(notice);
  if (!table) return;
  const caption = finished ? [] : [element("caption", "", words.say("page.so_far"))];
  byId("figures").className = table.format;
  byId("figures").replaceChildren(...caption, ...figures(words, line));
}

const WORTH_ANOTHER_TRY = [
  "page.left", "net.replaced", "net.malformed", "net.room_full", "net.seat_freed", "net.seat_given_away",
];

function outcome(words, line) {
  const { winners } = line.table;
  const names = winners.map((index) => seatName(words, line, index));
  if (winners.length > 1) return words.say("page.shared_win", { names: names.join(" · ") });
  if (!winners.length) return words.say("page.nobody_wins");
  return words.say(winners[0] === line.seat ? "page.you_win" : "page.they_win", { name: names[0] });
}

function figures(words, line) {
  const { format, seats, winners } = line.table;
  const columns = ["player", ...(format === "one-on-one" ? ["left"] : []), "taken", "faults", "average"];
  const heads = columns.map((column) => element("th", "", words.say(`page.column.${column}`)));
  const lead = (seat) => (format === "one-on-one" ? -seat.score : seat.score);
  const ranked = [...seats.entries()].sort(([, one], [, other]) => lead(other) - lead(one));
  const rows = ranked.map(([index, seat]) => {
    const place = element("b", "place", 1 + seats.filter((other) => lead(other) > lead(seat)).length);
    const cells = {
      player: element("span", "", place, seatMark(index), element("bdi", "", seatName(words, line, index))),
      left: seat.score,
      taken: seat.taken,
      faults: seat.faults,
      average: seat.average_ms === null ? words.say("common.none") : words.seconds(seat.average_ms),
    };
    const row = columns.map((column) => element("td", "", cells[column]));
    return element("tr", winners.includes(index) ? "winner" : "", ...row);
  });
  return [element("tr", "", ...heads), ...rows];
}

// A history would call every nameless person "You".
export function saveRecord(words, record) {
  const named = (seats) =>
    seats.map((seat, index) => (seat.computer ? seat : { ...seat, name: words.name(seat, index, false) }));
  const setup = record.setup && { ...record.setup, seats: named(record.setup.seats) };
  const saved = { ...record, seats: named(record.seats), setup };
  const file = new Blob([JSON.stringify(saved)], { type: "application/json" });
  const download = `karuta-${record.date.slice(0, 19).replaceAll(":", "")}.json`;
  Object.assign(element("a"), { href: URL.createObjectURL(file), download }).click();
}
