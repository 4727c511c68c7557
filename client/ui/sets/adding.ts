import { RoomError } from '../../../shared/errors.ts';
import { limits } from '../../../shared/limits.ts';
import type { Room } from '../../sdk/index.ts';

/** Adds the items in order, or none of them if they do not all fit. */
export async function addAll(room: Room, items: Parameters<Room['addToSet']>[0][]): Promise<void> {
  await room.loadSet();
  const space = Math.max(0, limits.setItems - room.set.length);
  if (items.length > space) throw new RoomError('set-full', `there is space for ${space} more, not ${items.length}`);
  await Promise.all(items.map((item) => room.addToSet(item)));
}
