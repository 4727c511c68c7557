// Applies the entries that change a room's set. Their mazes were marked before the log, so this solves nothing.
import { limits } from '../limits.ts';
import type { NewItem } from '../set/item.ts';
import type { Handlers } from './entry.ts';
import type { Change, RoomState } from './state.ts';

/** Adds an item that `markItem` made, whatever its flaw and however full the set is. */
export function addItem({ set }: RoomState, item: NewItem, at = set.items.length): Change {
  const id = ++set.revision;
  set.items.splice(at, 0, { ...item, id, mazeId: id });
  return { set: true };
}

const placeOf = ({ set }: RoomState, id: number) => set.items.findIndex((item) => item.id === id);

export const setHandlers = {
  addToSet: (state, { item, at }) => (state.set.items.length < limits.setItems ? addItem(state, item, at) : 'set-full'),

  editInSet(state, { id, changes }) {
    const item = state.set.items[placeOf(state, id)];
    if (!item) return 'not-in-set';
    state.set.revision++;
    if (changes.maze && JSON.stringify(changes.maze) !== JSON.stringify(item.maze)) item.mazeId = state.set.revision;
    Object.assign(item, changes);
    return { set: true };
  },

  moveInSet(state, { id, to }) {
    const [{ set }, from] = [state, placeOf(state, id)];
    if (from < 0) return 'not-in-set';
    set.items.splice(to, 0, ...set.items.splice(from, 1));
    set.revision++;
    return { set: true };
  },

  removeFromSet(state, { id }) {
    const [{ set }, from] = [state, placeOf(state, id)];
    if (from < 0) return {};
    set.items.splice(from, 1);
    set.revision++;
    return { set: true };
  },
} satisfies Partial<Handlers>;
