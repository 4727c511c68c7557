import { unpackMaze } from '../encoding/packed-maze.ts';
import { type Attempt, type Best, type Par, RIGHT_POINTS } from './game.ts';
import { gameOf } from './games.ts';
import type { Puzzle } from './puzzle.ts';

export interface Verdict {
  correct: boolean;
  points: number;
  /** They drew this round's maze, so they watched. `points` is their average of their other rounds. */
  own?: true;
}

/** One answer, for the rats that gave it to run. `who` is their ids. */
export interface Run extends Omit<Attempt, 'merit'> {
  who: number[];
}

export interface Reveal extends Omit<Best, 'merit'> {
  /** Everyone's answers, or a sample of them. */
  runs: Run[];
}

/** A reveal holds this many rats at most, and takes no new answer once its paths have this many characters. */
const MOST_RATS = 40;
const MOST_CHARACTERS = 1600;
/** This many attempts from the top of the list are in every sample. */
const ALWAYS_SAMPLED = 5;

/** An answer still counts this long after the deadline that is shown. */
export const GRACE_MS = 1000;
const SPEED_POINTS = 200;

/** What a right answer earns on top, for taking `ms` of the time allowed. */
export const speedPoints = (ms: number, allowed: number) => Math.round(SPEED_POINTS * Math.max(0, 1 - ms / allowed));

/** What the puzzle's `par` should be before it is scored, if its game has one. It may take `effort` seconds. */
export function parOf(puzzle: Puzzle, effort = 1): Par | undefined {
  return gameOf(puzzle.mode).findPar?.(puzzle, unpackMaze(puzzle.maze), effort);
}

/**
 * Scores all the attempts at a puzzle together, since a game may rank them against each other. `ids` names each
 * attempt's rat in the reveal; without it, that is the attempt's place in the list.
 */
export function score(
  puzzle: Puzzle,
  attempts: (Attempt | null)[],
  ids = [...attempts.keys()],
): { verdicts: Verdict[]; reveal: Reveal } {
  const game = gameOf(puzzle.mode);
  const given = attempts.flatMap((attempt, i) => (attempt ? { attempt, id: ids[i] } : []));
  const { merit: best, ...answer } = game.best(
    puzzle,
    given.map(({ attempt }) => attempt),
  );
  const verdicts = attempts.map((attempt) => {
    if (!attempt || attempt.merit <= 0) return { correct: false, points: 0 };
    const correct = attempt.merit >= best;
    return { correct, points: correct ? RIGHT_POINTS : Math.floor((attempt.merit / best) * game.partialPoints) };
  });
  return { verdicts, reveal: { ...answer, runs: runsOf(sampleOf(given)) } };
}

/** The first few, and the rest evenly spaced. */
function sampleOf<Item>(all: Item[]): Item[] {
  const stride = Math.max(1, (all.length - ALWAYS_SAMPLED) / (MOST_RATS - ALWAYS_SAMPLED));
  return Array.from(
    { length: Math.min(MOST_RATS, all.length) },
    (_, i) => all[i < ALWAYS_SAMPLED ? i : ALWAYS_SAMPLED + Math.floor((i - ALWAYS_SAMPLED) * stride)],
  );
}

/** Equal answers share a run, which keeps a class's reveal within a packet or two. */
function runsOf(given: { attempt: Attempt; id: number }[]): Run[] {
  const runs = new Map<string, Run>();
  let characters = 0;
  for (const {
    attempt: { path, walls },
    id,
  } of given) {
    const key = `${path} ${walls && [...walls].sort()}`;
    if (!runs.has(key) && characters < MOST_CHARACTERS) {
      runs.set(key, { path, ...(walls && { walls }), who: [] });
      characters += key.length;
    }
    runs.get(key)?.who.push(id);
  }
  return [...runs.values()];
}
