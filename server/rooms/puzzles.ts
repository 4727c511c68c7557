// Makes the puzzles of a room's race or challenge, in workers.
import { plainMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import type { Par } from '../../shared/puzzles/game.ts';
import { gameOf } from '../../shared/puzzles/games.ts';
import type { Puzzle } from '../../shared/puzzles/puzzle.ts';
import type { RaceSettings } from '../../shared/race/protocol.ts';
import type { Issuer } from '../../shared/room/entry.ts';
import type { Room } from './room.ts';

/**
 * The sizes, in cells, that pick the thread of a search for par. A generated board takes milliseconds and a drawn maze a
 * second, and neither shares a thread with the small jobs that start a race.
 */
const PAR_JOB_CELLS = { generated: 400_000, drawn: 1_600_000 };
const GENERATED_CELLS = 19 * 19;

/** With `withRivals`, `answers` has each rival's answer to each puzzle. */
export function puzzlesFor(room: Room, _by: Issuer, asked: RaceSettings, withRivals = false) {
  const settings = { ...asked, rounds: asked.mazes === 'room' ? 1 : asked.rounds };
  const maze = settings.mazes === 'generated' ? null : plainMaze(room.state.drawing.maze);
  if (maze && Math.max(maze.rows, maze.cols) > limits.raceSide) {
    throw new RoomError('race-maze-too-large', `the limit is ${limits.raceSide} x ${limits.raceSide}`);
  }
  // A round tries dozens of mazes, or of starts and goals, before it keeps one.
  const thread = room.services.workers.forCells((maze?.cells.length ?? 16 * 16) * settings.rounds * 64);
  return thread.call('puzzles', settings, maze, withRivals);
}

export async function findPar(room: Room, puzzle: Puzzle): Promise<Par> {
  const size = puzzle.maze.rows * puzzle.maze.cols <= GENERATED_CELLS ? 'generated' : 'drawn';
  return (await room.services.workers.forCells(PAR_JOB_CELLS[size]).call('parOf', puzzle)) as Par;
}

/** The same puzzles, each with its par if its game has one. */
export function withPar(room: Room, puzzles: Puzzle[]): Promise<Puzzle[]> {
  return Promise.all(
    puzzles.map(async (puzzle) =>
      gameOf(puzzle.mode).findPar ? { ...puzzle, par: await findPar(room, puzzle) } : puzzle,
    ),
  );
}
