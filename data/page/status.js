// The foot of the table: what has just happened, and the one button that fits the moment.

// Seats of the same name get numbers.
export function seatName(words, line, index) {
  const names = line.record.seats.map((seat, each) => words.name(seat, each, Boolean(seat.computer)));
  const namesakes = [...names.keys()].filter((each) => names[each] === names[index]);
  return namesakes.length > 1 ? `${names[index]} ${namesakes.indexOf(index) + 1}` : names[index];
}

// Gives { text, tone, button }. The button is a word's key.
export function statusOf(words, line, reading) {
  const { table, seat } = line;
  if (table.paused) {
    return { text: words.say("page.paused", { name: seatName(words, line, table.pauser) }), button: "page.resume" };
  }
  if (table.phase === "reading") {
    const status = duringPoem(words, line, reading);
    return { ...status, text: lines(status.text, pauseComing(words, line)) };
  }
  const waiting = table.seats[seat].ready && "page.waiting_for_others";
  if (!table.verdict) {
    const seconds = secondsUntil(line, table.deadline_ms);
    return { text: words.say("page.looking", { seconds }), button: waiting || "page.ready" };
  }
  const { text, tone } = afterPoem(words, line);
  if (!table.sends) return { text: lines(text, sentToYou(words, line)), tone, button: waiting || "common.next" };
  const { sender, count } = table.sends;
  if (sender !== seat) {
    const name = seatName(words, line, sender);
    return { text: lines(text, words.say("page.they_send", { name })), tone };
  }
  const seconds = secondsUntil(line, table.deadline_ms);
  const asking = words.say(count > 1 ? "page.send_more" : "page.send", { count, seconds });
  return { text: lines(text, asking), tone: "good", button: "page.send_long" };
}

export function secondsUntil(line, roomMs) {
  return Math.max(0, Math.ceil((roomMs - line.offsetMs - performance.now()) / 1000));
}

const lines = (...texts) => texts.filter(Boolean).join("\n");

export function sideRules(words, deadPoems) {
  return lines(words.say("page.how_sends"), deadPoems && words.say("page.how_dead"));
}

function pauseComing(words, line) {
  const { pauser } = line.table;
  if (pauser === null) return "";
  return words.say(pauser === line.seat ? "page.pause_coming" : "net.pause_coming", { name: seatName(words, line, pauser) });
}

function sentToYou(words, line) {
  const { table, seat } = line;
  const count = table.arrivals.filter((card) => table.territories[seat].includes(card)).length;
  return count > 0 && words.say("page.sent_to_you", { count, name: seatName(words, line, 1 - seat) });
}

function yourFault(words, { table }) {
  return words.say(table.format === "one-on-one" ? "page.your_side_fault" : "page.your_fault");
}

function faults(words, line) {
  const seats = line.table.poem.rulings.filter((each) => each.outcome === "fault").map((each) => each.touch.seat);
  const names = seats.filter((seat) => seat !== line.seat).map((seat) => seatName(words, line, seat));
  if (seats.includes(line.seat)) {
    if (!names.length) return yourFault(words, line);
    names.unshift(words.say("page.you"));
  }
  return names.length > 0 && words.say("page.faults", { count: names.length, names: words.list(names) });
}

export function outcomeFor({ table, seat }) {
  return table.poem.rulings.find((ruling) => ruling.touch.seat === seat)?.outcome;
}

function duringPoem(words, line, reading) {
  const { table, seat } = line;
  const outcome = outcomeFor(line);
  if (outcome === "fault") return { text: yourFault(words, line), tone: "bad" };
  if (outcome === "miss") return { text: words.say("page.miss") };
  if (reading.press) return { text: words.say("page.pressed", { time: words.seconds(reading.press.ms) }) };
  if (reading.passed) return { text: words.say("page.passed") };
  if (table.seats[seat].sitting_out) return { text: words.say("page.sitting_out"), tone: "bad" };
  if (!reading.mayTouch) return { text: words.say("page.returning") };
  if (reading.zeroMs === null) return { text: words.say("page.coming") };
  const faulted = table.format === "scattered" && faults(words, line);
  return { text: lines(faulted), button: reading.mayPass && "page.pass" };
}

function afterPoem(words, line) {
  const { table, seat } = line;
  const { dead, taker, ms, margin_ms, by_stand_in } = table.verdict;
  const mine = taker === seat && !by_stand_in;
  let text = words.say(dead ? "page.dead" : "page.nobody_took");
  if (taker !== null) {
    const details = { name: seatName(words, line, taker), time: words.seconds(ms) };
    text = words.say(mine ? "page.you_took" : by_stand_in ? "page.stand_in_took" : "page.they_took", details);
    if (margin_ms !== null) text += ` · ${words.say("page.margin", { time: words.seconds(margin_ms) })}`;
  }
  const tone = outcomeFor(line) === "fault" ? "bad" : mine ? "good" : "";
  return { text: lines(text, faults(words, line)), tone };
}
