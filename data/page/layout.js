// Where each place lies on the mat, so that the cards come out as large as they can.

const TALL = 73 / 52;
const PITCH = { across: 1.1, down: TALL + 0.17 }; // in card widths; a hint hangs under each card
const MARGIN = 6;
const MIDDLE = 12;
const WIDEST = 130;

// `counts` has the number of places in each territory, and `near` is the player's own.
// Gives the cards' width, and for each territory the top left corner of each place.
export function layOut(counts, near, width, height) {
  const sided = counts.length === 2;
  const most = Math.max(...counts);
  const depth = (height - 2 * MARGIN - (sided ? MIDDLE : 0)) / counts.length;
  let best = { card: 0, rows: 1, columns: most };
  for (let rows = 1; rows <= most; rows += 1) {
    const columns = Math.ceil(most / rows);
    const fits = Math.min((width - 2 * MARGIN) / columns / PITCH.across, depth / rows / PITCH.down);
    const card = Math.floor(Math.min(fits, WIDEST));
    if (card > best.card) best = { card, rows, columns };
  }
  const { card, rows, columns } = best;
  const territories = counts.map((count, territory) =>
    Array.from({ length: count }, (_, index) => {
      const [row, column] = [Math.floor(index / columns), index % columns];
      const facing = sided && territory !== near ? -1 : 1;
      const x = (column - (Math.min(columns, most - row * columns) - 1) / 2) * PITCH.across * card;
      const y = (sided ? row + 0.5 : row - (rows - 1) / 2) * PITCH.down * card + (sided * MIDDLE) / 2;
      return {
        left: width / 2 + facing * x - card / 2,
        top: height / 2 + facing * y - (card * TALL) / 2 - card * 0.04,
      };
    }),
  );
  return { card, territories };
}
