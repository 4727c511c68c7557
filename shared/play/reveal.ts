// What is shown when a round is over: the best answer, and rats that run the answers that were given.
import type { Best, LegalAnswer } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';

/** One answer, for the rats that gave it to run. `who` is their ids. */
export interface RatRun extends Omit<LegalAnswer, 'merit'> {
  who: number[];
}

export interface Reveal extends Omit<Best, 'merit'> {
  /** Everyone's answers, or a sample of them. */
  runs: RatRun[];
}

type Rat<Given = LegalAnswer> = { person: number; attempt: Given };

/** A reveal holds this many rats at most, and takes no new answer once its paths have this many characters. */
const MOST_RATS = 40;
const MOST_CHARACTERS = 1600;
/** This many attempts from the top of the list are in every sample. */
const ALWAYS_SAMPLED = 5;

export function revealOf(puzzle: Puzzle, answers: Rat<LegalAnswer | null>[] = []): Reveal {
  const rats = answers.filter((answer): answer is Rat => answer.attempt !== null);
  const attempts = rats.map(({ attempt }) => attempt);
  const { merit: _, ...best } = gameOf(puzzle.mode).best(puzzle, attempts);
  return { ...best, runs: runsOf(sampleOf(rats)) };
}

/** Equal for equal answers. Walls are the same in any order. */
export const keyOf = ({ path, walls }: LegalAnswer): string => `${path} ${walls && [...walls].sort()}`;

/** The first few, and the rest evenly spaced. */
function sampleOf<Item>(all: Item[]): Item[] {
  const stride = Math.max(1, (all.length - ALWAYS_SAMPLED) / (MOST_RATS - ALWAYS_SAMPLED));
  return Array.from(
    { length: Math.min(MOST_RATS, all.length) },
    (_, i) => all[i < ALWAYS_SAMPLED ? i : ALWAYS_SAMPLED + Math.floor((i - ALWAYS_SAMPLED) * stride)],
  );
}

/** Equal answers share a run, which keeps a class's reveal within a packet or two. */
function runsOf(rats: Rat[]): RatRun[] {
  const runs = new Map<string, RatRun>();
  let characters = 0;
  for (const { person, attempt } of rats) {
    const [key, { path, walls }] = [keyOf(attempt), attempt];
    if (!runs.has(key) && characters < MOST_CHARACTERS) {
      runs.set(key, { path, ...(walls && { walls }), who: [] });
      characters += key.length;
    }
    runs.get(key)?.who.push(person);
  }
  return [...runs.values()];
}
