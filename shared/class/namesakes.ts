// Finds the rows of the totals that may be one person, for the host to merge.
import type { Row, Totals } from '../play/totals.ts';
import { folded } from '../room/names.ts';

export interface Namesakes {
  into: Row;
  others: Row[];
  /** Two of them were in one race, so they are probably two people. */
  doubtful: boolean;
}

/** Equal for a name however it is spaced, as `王 芳` and `王芳`. */
export const nameKey = (name: string): string => folded(name).replace(/\s/g, '');

/** A name that two listed pupils have is passed over, since nothing says which of them another row is. */
export function namesakesIn({ columns, rows }: Totals): Namesakes[] {
  const names = new Set(rows.map(({ name }) => nameKey(name)));
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    // A room adds a number to a name that is taken, so `Ada 2` is often Ada on her second device.
    const plain = nameKey(row.name.replace(/ \d+$/, ''));
    const key = !row.listed && names.has(plain) ? plain : nameKey(row.name);
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()].flatMap((group) => {
    if (group.length < 2 || group.filter(({ listed }) => listed).length > 1) return [];
    const [into, ...others] = group.sort(keeperFirst);
    const racers = (column: number) => group.filter(({ each }) => each[column] !== null).length;
    return { into, others, doubtful: columns.some(({ closed }, column) => closed === null && racers(column) > 1) };
  });
}

/** The row to keep is the listed pupil's, or else that of the person who was in the room first. */
const keeperFirst = (a: Row, b: Row): number =>
  Number(b.listed) - Number(a.listed) || (a.person ?? Number.MAX_VALUE) - (b.person ?? Number.MAX_VALUE);
