// What the host has decided about the totals: which rows are one person, and which columns count.
import { limits } from '../limits.ts';
import { type Gradebook, isBrowser, type Roll } from '../play/rows.ts';
import type { Handlers } from './entry.ts';
import type { Change, RoomState } from './state.ts';

/** All that the totals need of a room. */
export function rollOf({ people, gradebook }: RoomState): Roll {
  const known = Object.entries(people).map(([id, { name, secret, removed, pupil, listing, hosts = false }]) => {
    return {
      id: Number(id),
      name,
      secret,
      removed,
      hosts,
      listing,
      listed: pupil !== undefined,
      number: pupil?.number ?? null,
    };
  });
  return { people: known, ...gradebook };
}

function leadsTo(merges: Gradebook['merges'], from: string | undefined, to: string): boolean {
  while (from !== undefined && from !== to && merges[from] !== from) from = merges[from];
  return from === to;
}

const isOverLimit = (changes: object) => Object.keys(changes).length > limits.gradebookChanges;

function setColumn({ gradebook }: RoomState, id: number | string, use?: Gradebook['columns'][string]) {
  if (gradebook.columns[id] === 'removed') return {};
  const { [id]: _, ...others } = gradebook.columns;
  const columns = use ? { ...others, [id]: use } : others;
  if (isOverLimit(columns)) return 'gradebook-full';
  gradebook.columns = columns;
  return (use === 'removed' ? { removedColumn: id } : {}) satisfies Change;
}

export const gradebookHandlers = {
  mergeRows({ gradebook }, fact) {
    const merges = { ...gradebook.merges };
    for (const [from, into] of fact.merges) {
      // A browser's row would otherwise go back to whoever that browser is in the room.
      if (into === null && isBrowser(from)) merges[from] = from;
      else if (into === null) delete merges[from];
      // Two hosts may each merge one row into the other. The first of them has made the two one already.
      else if (!leadsTo(merges, into, from)) merges[from] = into;
    }
    if (isOverLimit(merges)) return 'gradebook-full';
    gradebook.merges = merges;
    return {};
  },

  countColumn: (state, { id, counted }) => setColumn(state, id, counted ? undefined : 'left-out'),
  removeColumn: (state, { id }) => setColumn(state, id, 'removed'),
} satisfies Partial<Handlers>;
