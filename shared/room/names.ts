// People's names. No two in a room are the same, so that scores can be told apart.
import { limits } from '../limits.ts';
import type { RoomState } from './state.ts';

/** Whether it has nothing to see: only spaces, and characters that are not drawn. */
export const isBlank = (name: string): boolean => !/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(name);

/** Names that differ only in case or in the width of their letters count as the same. */
const folded = (name: string) => name.normalize('NFKC').toLowerCase();

/** A test for whether someone other than `person` has a name. */
export function namesTaken({ people }: RoomState, person: number): (name: string) => boolean {
  const others = Object.entries(people).filter(([id, { removed }]) => !removed && Number(id) !== person);
  const taken = new Set(others.map(([, { name }]) => folded(name)));
  return (name) => taken.has(folded(name));
}

/** The name itself if it is free, and otherwise with the lowest number after it that makes it so. */
export function freeName(state: RoomState, person: number, name: string): string {
  const isTaken = namesTaken(state, person);
  let free = name;
  for (let count = 2; isTaken(free); count++) {
    free = `${[...name].slice(0, limits.nameLength - ` ${count}`.length).join('')} ${count}`;
  }
  return free;
}
