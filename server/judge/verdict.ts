// Whether one run was right.
import { catchFormatError, MazeFormatError } from '../../shared/formats/errors.ts';
import { allReadings, type PathConvention, walkCells } from '../../shared/formats/path/conventions.ts';
import { type PrintedAnswer, parseAnswer } from '../../shared/formats/path/path.ts';
import type { Cell, Maze } from '../../shared/maze/maze.ts';
import { checkPath, type PathCheck } from '../../shared/solvers/check.ts';
import { type Expectation, meets } from '../../shared/solvers/diagnose.ts';
import type { SolveOptions } from '../../shared/solvers/index.ts';
import type { ProgramRun } from './program.ts';

export type Fault =
  'crash' | 'hang' | 'endless-output' | 'no-answer' | 'missed-path' | 'illegal-path' | 'not-cheapest' | 'other-path';

export interface Trial {
  maze: Maze;
  run: ProgramRun;
}

export interface FailedTrial extends Trial {
  fault: Fault;
  /** Tells apart two bugs that have the same fault, such as the signal of a crash. */
  kind?: string;
  /** The program's path, as cells from 0. */
  path?: Cell[];
  check?: PathCheck;
  /** Why its output could not be read. */
  unread?: string;
}

/** How a program writes every path. */
export interface Style {
  convention?: PathConvention;
  /** It prints moves, so it prints nothing when the start is the goal. */
  walks: boolean;
}

export interface Standard extends SolveOptions {
  expect: Expectation;
  /** Cells must be (row,column) from 0, from the start to the goal. */
  strict?: boolean;
}

const answerIn = ({ maze, run }: Trial) => catchFormatError(() => parseAnswer(run.output, maze));
const readingsOf = (maze: Maze, path: Cell[]) => allReadings(maze, path, false).filter(({ rooms }) => !rooms);
const nameOf = ({ reversed, fromOne, swapped }: PathConvention) => `${reversed} ${fromOne} ${swapped}`;

/**
 * The one convention under which most of its paths are legal. Choosing for each maze apart would pass a wrong path whose
 * mirror image happens to be right.
 */
export function styleOf(trials: Trial[], { strict }: Standard): Style {
  const votes: number[] = [];
  let conventions: PathConvention[] = [];
  let walks = false;
  for (const trial of trials) {
    const answer = trial.run.stopped ? undefined : answerIn(trial);
    if (!answer || answer instanceof MazeFormatError || !answer.path) continue;
    walks ||= answer.walked;
    if (answer.walked || strict) continue;
    const readings = readingsOf(trial.maze, answer.path);
    conventions = readings.map(({ reversed, fromOne, swapped }) => ({ reversed, fromOne, swapped }));
    for (const [i, { path }] of readings.entries())
      votes[i] = (votes[i] ?? 0) + Number(walkCells(trial.maze, path).arrives);
  }
  const best = votes.indexOf(Math.max(...votes));
  return { convention: best > 0 ? conventions[best] : undefined, walks };
}

/** The name of what a runtime reported as it died, such as IndexError. */
export const exceptionIn = (errors: string): string | undefined =>
  /\b\w{1,60}(?:Error|Exception)\b|\bError:|\bpanic(?:ked)?\b/.exec(errors)?.[0];

/** Undefined if the run was right. */
export function verdictOn(trial: Trial, style: Style, standard: Standard): FailedTrial | undefined {
  const { maze, run } = trial;
  if (run.stopped) return { ...trial, fault: run.stopped === 'time' ? 'hang' : 'endless-output' };
  const answer = answerIn(trial);
  const isUnread = answer instanceof MazeFormatError;
  const exception = run.code === 0 ? undefined : exceptionIn(run.errors);
  // Many programs, and `ratrace solve` too, say that there is no path and then exit with 1.
  const exitsForNoPath = !isUnread && !answer.path && !run.signal && !exception;
  if (run.code !== 0 && !exitsForNoPath) return { ...trial, fault: 'crash', kind: run.signal ?? exception };

  const madeNoMoves = style.walks && maze.cells.length === 1;
  if (isUnread && !madeNoMoves) return { ...trial, fault: 'no-answer', unread: answer.message };
  const path = isUnread ? [maze.start] : inOurCells(maze, answer, style);
  const check = checkPath(maze, path ?? [], standard);
  if (meets({ path, check }, standard.expect)) return undefined;
  // The wall follower gives up on some mazes that have a path.
  if (!path)
    return standard.expect === 'solver' && check.reason ? undefined : { ...trial, fault: 'missed-path', check };
  if (check.fault) return { ...trial, fault: 'illegal-path', kind: check.fault.code, path, check };
  return { ...trial, fault: standard.expect === 'solver' ? 'other-path' : 'not-cheapest', path, check };
}

function inOurCells(maze: Maze, { path, walked }: PrintedAnswer, { convention }: Style): Cell[] | null {
  if (!path || walked || !convention) return path;
  return readingsOf(maze, path).find((reading) => nameOf(reading) === nameOf(convention))?.path ?? path;
}
