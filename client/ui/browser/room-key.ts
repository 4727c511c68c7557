// An address gets projected and copied, so it never holds the host's key. A host's address is the play link, marked.
import type { Room } from '../../sdk/index.ts';
import { knownRooms } from './memory.ts';
import { personId } from './person.ts';

/** Only the browser that remembers the host's key makes anything of this mark. */
const HOSTED = '?hosted';

/** The real key stays in the history entry, where a reload finds it even with no storage. `page` is below the room's. */
export function showAddress(room: Room, keyless: boolean, page = ''): void {
  const { pathname, hash } = new URL(room.link);
  const shown = room.me.role === 'host' ? HOSTED + new URL(room.links().play as string).hash : hash;
  history.replaceState(
    { ...history.state, hash, person: personId.peek() },
    '',
    pathname + page + (keyless ? '' : shown),
  );
}

/** The `#KEY` to open the room in the address with, or ''. Back does not give the next person the last one's. */
export function keyFor(id: string): string {
  const known = knownRooms.value.find((room) => room.id === id);
  const bookmarked = location.search === HOSTED && known?.role === 'host';
  const { hash, person = '' } = history.state ?? {};
  return (person === personId.peek() && hash) || (!bookmarked && location.hash) || known?.hash || '';
}
