const PODIUM = 3;
const TOP = 5;

/**
 * Which ranks among `rows` a player may be shown, their own included: those with points that are on the podium, or are
 * ahead of someone and in the top five or the upper half. So nobody is told that they came last in a class.
 */
export function placedAmong(rows: { points: number }[]): (row: { rank: number; points: number }) => boolean {
  const least = Math.min(...rows.map(({ points }) => points));
  const lowest = Math.max(TOP, rows.length / 2);
  return ({ rank, points }) => points > 0 && (rank <= PODIUM || (points > least && rank <= lowest));
}
