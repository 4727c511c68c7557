import { type Tally, tally } from './points.ts';
import { type Heading, headingOf, type Results } from './results.ts';

/** `GET /api/rooms/:id/totals`: a column for each race and challenge, oldest first, and a row for each person, best first. */
export interface Totals {
  columns: Heading[];
  rows: ({ person: number | null; name: string; each: (number | null)[] } & Tally)[];
}

/** All that the totals need of some results. Every path of every race would be a lot to hold at once. */
export function columnOf(results: Results) {
  const entrants = results.entrants.map(({ rounds, ...who }) => ({ ...who, ...tally(rounds) }));
  return { ...headingOf(results), entrants };
}

/**
 * Entrants are one person if the room says so or, as for pupils who only do homework, if they have one browser and one
 * name. A name alone is never enough. If a person has two attempts at one challenge, the first counts, since the second
 * may have seen the answers.
 */
export function totalsOf(all: ReturnType<typeof columnOf>[], nameOf: (person: number) => string | undefined): Totals {
  const sorted = all.filter(({ entrants }) => entrants.length > 0).sort((a, b) => a.time - b.time);
  const rows = new Map<number | string | object, Totals['rows'][number]>();
  for (const [column, { entrants }] of sorted.entries()) {
    for (const entrant of entrants) {
      const who = entrant.person ?? (entrant.browser ? `${entrant.browser} ${entrant.name}` : entrant);
      const isFirst = (rows.get(who)?.each[column] ?? null) === null;
      const [key, person] = isFirst ? [who, entrant.person] : [entrant, null];
      const name = (person !== null && nameOf(person)) || entrant.name;
      const row = rows.get(key) ?? { person, name, points: 0, right: 0, played: 0, each: sorted.map(() => null) };
      for (const figure of ['points', 'right', 'played'] as const) row[figure] += entrant[figure];
      row.each[column] = entrant.points;
      rows.set(key, row);
    }
  }
  return { columns: sorted.map(headingOf), rows: [...rows.values()].sort((a, b) => b.points - a.points) };
}
