import { packMaze } from '../../shared/encoding/pack.ts';
import { mazeFrom, unpackMaze } from '../../shared/encoding/packed-maze.ts';
import { writeEdit } from '../../shared/encoding/spans.ts';
import type { Cell } from '../../shared/maze/maze.ts';
import { Maze, OPEN, WALL } from '../../shared/maze/maze.ts';
import type { VersionSummary } from '../../shared/protocol.ts';
import type { RaceRecord, RaceResult, RaceSummary } from '../../shared/race/protocol.ts';
import { winnersOf } from '../../shared/race/scoring.ts';
import { coveredCells, mark, resized } from '../../shared/room/edits.ts';
import type { LateEdit, Version, VersionFacts } from '../../shared/room/history.ts';
import type { RoomRecord } from '../store/store.ts';

const THUMBNAIL_SIDE = 64;

export function versionRecord({ maze, ...facts }: Version): RoomRecord | null {
  return facts.cause === 'periodic' && maze.cells.every((cell) => cell === OPEN)
    ? null
    : recordOf(facts, mazeFrom(maze));
}

/** The body of the version that a late edit goes on: the one with the late edits before it, or else the former maze's. */
export async function rescueBase(
  { id, former }: LateEdit,
  read: (version: number) => Promise<string | null> | string | null,
): Promise<string | null> {
  return (await read(id)) ?? (former.version === null ? null : read(former.version));
}

/** Several servers may each write this, in any order. Its worth grows with each edit, so the store keeps the fullest. */
export function rescueRecord(base: string | null, edits: LateEdit[]): RoomRecord {
  const { former, command: _, ...facts } = edits[edits.length - 1];
  const found = base ? unpackMaze(JSON.parse(base)) : new Maze(former.rows, former.cols);
  const maze = resized(found, former.rows, former.cols);
  for (const { command } of edits) {
    if (command.type === 'paint') writeEdit(maze.cells, coveredCells(maze, command));
    else mark(maze, command);
  }
  return recordOf(facts, maze);
}

function recordOf({ worth, ...facts }: VersionFacts, maze: Maze): RoomRecord {
  const summary: VersionSummary = { ...facts, rows: maze.rows, cols: maze.cols, thumbnail: packMaze(thumbnail(maze)) };
  return {
    kind: 'version',
    id: facts.id,
    worth,
    summary: JSON.stringify(summary),
    body: JSON.stringify(packMaze(maze)),
  };
}

export function raceRecord({ worth, ...race }: RaceRecord): RoomRecord {
  return { kind: 'race', id: race.id, worth, summary: JSON.stringify(summaryOf(race)), body: JSON.stringify(race) };
}

export function summaryOf({ id, time, modes, racers }: RaceResult): RaceSummary & { winnerPerson?: number } {
  const winners = winnersOf(racers);
  const sole = winners.length === 1 ? winners[0] : undefined;
  return {
    id,
    time,
    modes,
    racers: racers.length,
    winners: winners.length,
    winner: sole?.name ?? null,
    winnerPerson: sole?.person,
  };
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
