const PODIUM = 3;
export const TOP = 5;

/** Sorts `rows` in place, best first, and sets each one's rank from 1. Equal points share a rank, and keep their order. */
export function ranked<Row extends { points: number; rank: number }>(rows: Row[]): Row[] {
  rows.sort((a, b) => b.points - a.points);
  for (const [place, row] of rows.entries()) {
    const above = rows[place - 1];
    row.rank = above?.points === row.points ? above.rank : place + 1;
  }
  return rows;
}

/** Who came first. There are several after a tie, and none if nobody scored. */
export function winnersOf<Row extends { rank: number; points: number }>(rows: Row[]): Row[] {
  return rows.filter(({ rank, points }) => rank === 1 && points > 0);
}

/**
 * Which ranks among `rows` a player may be shown, their own included: those with points that are on the podium, or are
 * ahead of someone and in the top five or the upper half. So nobody is told that they came last in a class.
 */
export function placedAmong(rows: { points: number }[]): (row: { rank: number; points: number }) => boolean {
  const least = Math.min(...rows.map(({ points }) => points));
  const lowest = Math.max(TOP, rows.length / 2);
  return ({ rank, points }) => points > 0 && (rank <= PODIUM || (points > least && rank <= lowest));
}
