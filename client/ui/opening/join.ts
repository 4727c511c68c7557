// The second script of the page, which `scripts/opening.js` starts early. It joins the room in the address while the
// code that shows a room is on its way.
import { type Signal, signal } from '@preact/signals';
import { parseLink } from '../../../shared/links.ts';
import type { Room } from '../../sdk/index.ts';
import { joinWithoutSolvers } from '../../sdk/join.ts';
import { browserStorage } from '../../storage.ts';
import { identity, myName, personId } from '../browser/person.ts';
import { keyFor } from '../browser/room-key.ts';
import { here, routeOf } from '../browser/route.ts';
import { enterCode } from '../browser/switching.ts';

export interface Joining {
  id: string;
  /** `#KEY`, or ''. */
  key: string;
  person: string;
  /** This person had no name before. */
  isNew: boolean;
  /** The share of a large room that has arrived. */
  progress: Signal<number | null>;
  joined: Promise<Room>;
  leaving: AbortController;
}

function join(id: string, key: string): Joining {
  const isNew = !myName.value;
  const progress = signal<number | null>(null);
  const leaving = new AbortController();
  const onProgress = (share: number) => {
    progress.value = share;
  };
  const options = { ...identity(id), timeout: Infinity, signal: leaving.signal, storage: browserStorage, onProgress };
  const joined = joinWithoutSolvers(`${here}/r/${id}${key}`, options);
  // The room's page shows the failure, once it is there.
  joined.catch(() => {});
  return { id, key, person: personId.peek(), isNew, progress, joined, leaving };
}

const lookUp = async (code: string) => enterCode(decodeURIComponent(code));

const first = routeOf(location);
let joiningAhead = first.room ? join(first.room, keyFor(first.room)) : undefined;
let linkAhead = first.code ? lookUp(first.code) : undefined;
linkAhead?.then(
  (link) => {
    const { room, key } = parseLink(link);
    if (routeOf(location).code === first.code) joiningAhead = join(room, `#${key}`);
  },
  () => {},
);

/** Joins the room in the address, or takes over the join that began as the page loaded. */
export function startJoining(id: string): Joining {
  const [ahead, key] = [joiningAhead, keyFor(id)];
  joiningAhead = undefined;
  if (ahead?.id === id && ahead.key === key && ahead.person === personId.peek()) return ahead;
  ahead?.leaving.abort();
  ahead?.joined.then(
    (room) => room.close(),
    () => {},
  );
  return join(id, key);
}

/** The link for the code in the address. A second call asks the server again. */
export function findLink(code: string): Promise<string> {
  const ahead = code === first.code ? linkAhead : undefined;
  linkAhead = undefined;
  return ahead ?? lookUp(code);
}
