import { apply } from '../../shared/room/apply.ts';
import { stateFrom } from '../../shared/room/snapshot.ts';
import type { Change, RoomState } from '../../shared/room/state.ts';
import { readEntry, readSnapshot } from '../../shared/room/upgrade.ts';
import type { StoredRoom } from './store.ts';

/** A stored room's present state, for a command that reads it without serving it. `note` hears each entry's change. */
export async function replayRoom(stored: StoredRoom, note?: (change: Change) => Promise<void>): Promise<RoomState> {
  const state = stateFrom(readSnapshot(stored.snapshot), stored.seq);
  for (const { body, ...stamp } of stored.entries) {
    const change = apply(state, { ...readEntry(body), ...stamp });
    await note?.(change);
  }
  return state;
}
