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
  if (table.paused) return { text: words.say("page.paused"), button: "page.resume" };
  if (table.phase === "reading") return duringPoem(words, line, reading);
  const { text, tone } = table.verdict ? afterPoem(words, line) : { text: words.say("page.dealing") };
  if (!table.sends) {
    return { text, tone, button: table.seats[seat].ready ? "page.waiting_for_others" : "common.next" };
  }
  const { sender, count } = table.sends;
  if (sender !== seat) {
    const name = seatName(words, line, sender);
    return { text: `${text}\n${words.say("page.they_send", { name })}`, tone };
  }
  const seconds = secondsUntil(line, table.deadline_ms);
  const asking = words.say(count > 1 ? "page.send_more" : "page.send", { count, seconds });
  return { text: asking, tone: "good", button: "page.send_long" };
}

export function secondsUntil(line, roomMs) {
  return Math.max(0, Math.ceil((roomMs - line.offsetMs - performance.now()) / 1000));
}

function outcomeFor({ table, seat }) {
  return table.poem.rulings.find((ruling) => ruling.touch.seat === seat)?.outcome;
}

function duringPoem(words, line, reading) {
  const { table, seat } = line;
  const outcome = outcomeFor(line);
  if (outcome === "fault") return { text: words.say("page.your_fault"), tone: "bad" };
  if (outcome === "miss") return { text: words.say("page.miss") };
  if (reading.press) return { text: words.say("page.pressed", { time: words.seconds(reading.press.ms) }) };
  if (reading.passed) return { text: words.say("page.passed") };
  if (table.seats[seat].sitting_out) return { text: words.say("page.sitting_out"), tone: "bad" };
  if (!reading.mayTouch) return { text: words.say("page.returning") };
  return { text: reading.zeroMs === null ? words.say("page.coming") : "", button: "page.pass" };
}

function afterPoem(words, line) {
  const { table, seat } = line;
  const { dead, taker, ms, margin_ms } = table.verdict;
  let text = words.say(dead ? "page.dead" : "page.nobody_took");
  if (taker !== null) {
    const details = { name: seatName(words, line, taker), time: words.seconds(ms) };
    text = words.say(taker === seat ? "page.you_took" : "page.they_took", details);
    if (margin_ms !== null) text += ` · ${words.say("page.margin", { time: words.seconds(margin_ms) })}`;
  }
  const faults = table.poem.rulings
    .filter((ruling) => ruling.outcome === "fault")
    .map(({ touch }) =>
      words.say(touch.seat === seat ? "page.your_fault" : "page.their_fault", {
        name: seatName(words, line, touch.seat),
      }),
    );
  const tone = outcomeFor(line) === "fault" ? "bad" : taker === seat ? "good" : "";
  return { text: [text, ...faults].join(" · "), tone };
}
