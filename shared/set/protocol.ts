// A set's part of the protocol: its commands, the facts that are logged for them, and what a host is sent.
import * as v from 'valibot';
import type { PackedMaze } from '../encoding/packed-maze.ts';
import { limits } from '../limits.ts';
import { gameNames } from '../puzzles/games.ts';
import { ratSolvers } from '../puzzles/options.ts';
import { cell, command, list, name, whole } from '../schema.ts';
import type { NewItem, SetItem } from './item.ts';

/** `cells` has one digit a cell, row by row. */
const digitMaze = v.pipe(
  v.strictObject({
    rows: whole(1),
    cols: whole(1),
    cells: v.pipe(v.string(), v.digits('expected one digit a cell')),
    start: cell,
    goals: v.pipe(list(cell, limits.goals), v.nonEmpty()),
    moves: v.picklist([4, 8]),
  }),
  v.check(({ rows, cols, cells }) => cells.length === rows * cols, 'expected rows x cols cells'),
  v.check(
    ({ rows, cols, start, goals }) => [start, ...goals].every(([row, col]) => row < rows && col < cols),
    'the start or a goal is outside the maze',
  ),
);

const fields = {
  title: v.optional(name),
  mode: v.optional(v.picklist(gameNames)),
  solver: v.optional(v.picklist(ratSolvers)),
  maze: v.optional(digitMaze),
};

export const setCommands = [
  /** With no `maze`, the room's. With `keepUnplayable`, one that would be refused is only marked. */
  command('addToSet', {
    ...fields,
    at: v.optional(whole()),
    authors: v.optional(list(whole(1), 1000)),
    keepUnplayable: v.optional(v.boolean()),
  }),
  command('editInSet', { id: whole(), ...fields }),
  command('moveInSet', { id: whole(), to: whole() }),
  command('removeFromSet', { id: whole() }),
] as const;

/** The `mazeId`s that a client already has. */
export const heldMazesSchema = list(whole(), 10_000);

export type DigitMaze = v.InferOutput<typeof digitMaze>;

export type SetFact =
  { type: 'addToSet'; item: NewItem; at?: number } | { type: 'editInSet'; id: number; changes: Partial<NewItem> };

/** The answer to a host's `set`. If a maze is neither held nor here, there was no space for it: ask again. */
export interface SetView {
  revision: number;
  items: Omit<SetItem, 'maze'>[];
  mazes: Record<number, PackedMaze>;
}
