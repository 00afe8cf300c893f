// Where each place lies on the mat, so that the cards come out as large as they can.

const TALL = 73 / 52;
const GAP = 0.08; // in card widths
const HINT_ROOM = 0.14; // under each card
const MARGIN = 3;
const MIDDLE = 6;
const WIDEST = 130;

// `counts` has the number of places in each territory, `dealt` the most that one began with, and
// `near` is the player's own. Gives the cards' width, and each place's top left corner.
export function layOut(counts, dealt, near, width, height, hinted) {
  const hint = hinted ? HINT_ROOM : 0;
  const pitch = { across: 1 + GAP, down: TALL + GAP + hint };
  const sided = counts.length === 2;
  const depth = (height - 2 * MARGIN - (sided ? MIDDLE : 0)) / counts.length;
  const fits = (rows, columns) =>
    Math.floor(Math.min((width - 2 * MARGIN) / columns / pitch.across, depth / rows / pitch.down, WIDEST));
  let rows = 1;
  for (let more = 2; more <= dealt; more += 1) {
    if (fits(more, Math.ceil(dealt / more)) > fits(rows, Math.ceil(dealt / rows))) rows = more;
  }
  const columns = Math.ceil(dealt / rows);
  // A full territory grows by a column at its side, so that no card loses its neighbours.
  const wide = Math.max(columns, Math.ceil(Math.max(...counts) / rows));
  const card = fits(rows, wide);
  const territories = counts.map((count, territory) =>
    Array.from({ length: count }, (_, index) => {
      const grown = index >= rows * columns;
      const row = grown ? index % rows : Math.floor(index / columns);
      const column = grown ? Math.floor(index / rows) : index % columns;
      const inRow = sided ? wide : Math.min(columns, dealt - row * columns);
      const facing = sided && territory !== near ? -1 : 1;
      const x = (column - (inRow - 1) / 2) * pitch.across * card;
      const y = (sided ? row + 0.5 : row - (rows - 1) / 2) * pitch.down * card + (sided ? MIDDLE / 2 : 0);
      return {
        left: width / 2 + facing * x - card / 2,
        top: height / 2 + facing * y - (card * (TALL + hint)) / 2,
      };
    }),
  );
  return { card, territories };
}
