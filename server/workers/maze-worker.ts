// Work on whole mazes, which would otherwise hold up every room on the main thread.
import { getPriority, setPriority } from 'node:os';
import { workerData } from 'node:worker_threads';
import { packCells, packMaze } from '../../shared/encoding/pack.ts';
import {
  type Marks,
  mazeFrom,
  type PackedMaze,
  type PlainMaze,
  unpackMaze,
} from '../../shared/encoding/packed-maze.ts';
import { type Edit, writeEdit } from '../../shared/encoding/spans.ts';
import { writeJson } from '../../shared/formats/text/json.ts';
import { type GenerateOptions, generate } from '../../shared/generators/index.ts';
import { parOf } from '../../shared/play/grade.ts';
import { readSheet } from '../../shared/play/mark-sheet.ts';
import { reportOf } from '../../shared/play/report.ts';
import type { Roll } from '../../shared/play/rows.ts';
import { totalsOf } from '../../shared/play/totals.ts';
import { makePuzzles, type PuzzleSettings } from '../../shared/puzzles/make.ts';
import type { Puzzle } from '../../shared/puzzles/puzzle.ts';
import { rivalAnswers } from '../../shared/puzzles/rivals.ts';
import { type Draft, markItem, puzzlesOfSet } from '../../shared/set/item.ts';
import type { SolveOptions } from '../../shared/solvers/index.ts';
import { type TimedSolve, TimedSolver } from '../rooms/path/timed-solver.ts';
import { rescueRecord, versionRecord } from '../rooms/records.ts';
import { unguessable } from '../rooms/secrets.ts';
import { readUpload } from './read-upload.ts';
import { serveCalls } from './thread.ts';

// Only Linux gives a thread a priority of its own. Elsewhere this would slow the whole server.
if (process.platform === 'linux' && workerData.niceness > 0)
  setPriority(Math.min(19, getPriority() + workerData.niceness));

const solvers = new Map<number, TimedSolver>();

const raceOn = (puzzles: Puzzle[], withRivals: boolean) => ({
  puzzles,
  answers: withRivals ? puzzles.map(rivalAnswers) : [],
});

const functions = {
  generate: (options: GenerateOptions) => packMaze(generate(options)),

  read: readUpload,

  mazeJson: (maze: PlainMaze) => writeJson(mazeFrom(maze)),

  unpack: (maze: PackedMaze) => unpackMaze(maze).cells,

  packCells,

  versionRecord,

  rescueRecord,

  puzzles(settings: PuzzleSettings, room: PlainMaze | null, withRivals: boolean) {
    return raceOn(makePuzzles(settings, room && mazeFrom(room), unguessable), withRivals);
  },

  setPuzzles: (items: Draft[], withRivals: boolean) => raceOn(puzzlesOfSet(items), withRivals),

  markItem,

  parOf,

  reportOf,

  totalsJson(stored: { body: string; deleted: boolean }[], roll: Roll) {
    const sheets = stored.map(({ body, deleted }) => ({ ...readSheet(body), deleted }));
    return JSON.stringify(totalsOf(sheets, roll));
  },

  /** Starts to keep a copy of a room's maze, and its solver's state. */
  openSolver(id: number, maze: PlainMaze, options: SolveOptions, dropped: Int32Array): TimedSolve | null {
    const solver = new TimedSolver(mazeFrom(maze), options, () => Atomics.load(dropped, 0) === 1);
    solvers.set(id, solver);
    return solver.solve([]);
  },

  solveAgain(id: number, edits: Edit[], marks: Marks): TimedSolve | null {
    const solver = solvers.get(id);
    if (!solver) throw new Error('the thread that held this maze has restarted');
    for (const edit of edits) writeEdit(solver.maze.cells, edit);
    Object.assign(solver.maze, marks);
    return solver.solve(edits);
  },

  closeSolver: (id: number) => solvers.delete(id),
};

export type MazeFunctions = typeof functions;
serveCalls(functions);
