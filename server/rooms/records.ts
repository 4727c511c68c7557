import { mazeFrom, packMaze } from '../../shared/encoding/packed-maze.ts';
import type { Cell } from '../../shared/maze/maze.ts';
import { Maze, OPEN, WALL } from '../../shared/maze/maze.ts';
import type { VersionSummary } from '../../shared/protocol.ts';
import type { RaceResult, RaceSummary } from '../../shared/race/protocol.ts';
import type { Version } from '../../shared/room/state.ts';
import type { RoomRecord } from '../store/store.ts';

const THUMBNAIL_SIDE = 64;

/** A version is worth as long as it stood, so a prankster's many short-lived ones cannot push out the class's work. */
export function versionRecord({ id, time, cause, by, stood, maze: plain }: Version): RoomRecord | null {
  const maze = mazeFrom(plain);
  if (cause === 'periodic' && maze.cells.every((cell) => cell === OPEN)) return null;
  const { rows, cols } = maze;
  const summary: VersionSummary = { id, time, cause, by, rows, cols, thumbnail: packMaze(thumbnail(maze)) };
  return { kind: 'version', id, worth: stood, summary: JSON.stringify(summary), body: JSON.stringify(packMaze(maze)) };
}

export function raceRecord(result: RaceResult): RoomRecord {
  const { id, time, modes, racers } = result;
  const summary: RaceSummary = { id, time, modes, racers: racers.length, winner: racers[0].name };
  const worth = racers.length * modes.length;
  const stored = { ...summary, winnerPerson: racers[0].person };
  return { kind: 'race', id, worth, summary: JSON.stringify(stored), body: JSON.stringify(result) };
}

/** A block of cells becomes a wall if it has more walls than the maze has on the whole, so thin lines still show. */
function thumbnail(maze: Maze): Maze {
  const block = Math.ceil(Math.max(maze.rows, maze.cols) / THUMBNAIL_SIDE);
  if (block === 1) return maze;
  const shrink = ([row, col]: Cell): Cell => [Math.floor(row / block), Math.floor(col / block)];
  const ends = { start: shrink(maze.start), goals: maze.goals.map(shrink) };
  const small = new Maze(Math.ceil(maze.rows / block), Math.ceil(maze.cols / block), ends);
  const walls = new Uint32Array(small.cells.length);
  for (let row = 0, index = 0; row < maze.rows; row++) {
    const first = Math.floor(row / block) * small.cols;
    for (let col = 0; col < maze.cols; col++, index++) {
      if (maze.cells[index] === WALL) walls[first + ((col / block) | 0)]++;
    }
  }
  const usual = (walls.reduce((sum, count) => sum + count, 0) / maze.cells.length) * block * block;
  for (const [index, count] of walls.entries()) small.cells[index] = count > 0 && count >= usual ? WALL : OPEN;
  return small;
}
