// Puzzles that are being drawn. The browser keeps them with the room's other work until they are saved or discarded.
import type { Signal } from '@preact/signals';
import type { PackedMaze } from '../../../shared/encoding/packed-maze.ts';
import { stored } from '../../storage.ts';
import type { GameChoice } from './game-choices.ts';

/** By the id of the item that is being edited, or `NEW_ITEM`. */
type Unsaved = Record<number, { maze: PackedMaze; game: GameChoice; set?: number }>;

export const NEW_ITEM = -1;

const byRoom = new Map<string, Signal<Unsaved>>();

export function unsavedIn(room: string): Signal<Unsaved> {
  const unsaved = byRoom.get(room) ?? stored<Unsaved>(`work.${room}.puzzles`, {});
  byRoom.set(room, unsaved);
  return unsaved;
}
