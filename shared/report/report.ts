// What a class answered in a challenge or a past race, grouped by answer, with each group's mistake named.
import { unpackMaze } from '../encoding/packed-maze.ts';
import type { Attempt } from '../puzzles/game.ts';
import { type GameName, gameOf } from '../puzzles/games.ts';
import type { Diagnose, Mistake } from '../puzzles/mistakes.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import type { Verdict } from '../puzzles/score.ts';

/** One person's part in a challenge or a race. */
export interface Entrant {
  /** Their id in the challenge. A race's racers have none. */
  player?: number;
  /** Who they are in the room, if that is known. */
  person: number | null;
  /** The same for attempts that were made in one browser. It is a token's hash, and stays on the server. */
  browser?: string;
  name: string;
  /**
   * Null for a round that they did not play. `attempt` is null if they gave no answer in time, and absent in a race
   * stored by version 0.1.0. `mistake` is absent if it is yet to be worked out.
   */
  rounds: ((Verdict & { attempt?: Attempt | null; mistake?: Mistake | null }) | null)[];
}

export interface Results {
  id: number | string;
  title: string;
  time: number;
  modes: GameName[];
  /** Absent in a race stored by version 0.1.0. */
  puzzles?: Puzzle[];
  entrants: Entrant[];
}

/** Those who gave one answer. `who` is pairs of a place in the report's `people` and their points. */
export interface AnswerGroup {
  attempt: Attempt | null;
  correct: boolean;
  mistake: Mistake | null;
  who: number[];
}

export interface ReportView extends Pick<Results, 'id' | 'title' | 'time'> {
  people: (Omit<Entrant, 'rounds' | 'browser'> & { points: number; right: number; played: number })[];
  /**
   * In the order played. Each round's largest group comes first. `authors` watched it, as it was their own maze, and are
   * pairs like a group's `who`.
   */
  rounds: { mode: GameName; puzzle: Puzzle | null; groups: AnswerGroup[]; authors: number[] }[];
}

export function reportOf({ id, title, time, modes, puzzles, entrants }: Results): ReportView {
  const people = entrants.map(({ rounds, browser: _, ...who }) => ({ ...who, ...tally(rounds) }));
  const rounds = modes.map((mode, round) => {
    const puzzle = puzzles?.[round] ?? null;
    const answers = entrants.map(({ rounds }) => rounds[round]);
    const authors = answers.flatMap((answer, who) => (answer?.own ? [who, answer.points] : []));
    return { mode, puzzle, groups: groupsOf(puzzle, answers), authors };
  });
  return { id, title, time, people, rounds };
}

function tally(rounds: Entrant['rounds']) {
  const played = rounds.flatMap((round) => round ?? []);
  const points = played.reduce((sum, round) => sum + round.points, 0);
  return {
    points,
    right: played.filter(({ correct }) => correct).length,
    played: played.filter(({ own }) => !own).length,
  };
}

function groupsOf(puzzle: Puzzle | null, answers: Entrant['rounds']): AnswerGroup[] {
  const groups = new Map<string, AnswerGroup>();
  let diagnose: Diagnose | undefined;
  const mistakeIn = (attempt: Attempt | null) => {
    if (!puzzle || !attempt) return puzzle && 'unfinished';
    diagnose ??= gameOf(puzzle.mode).diagnose(puzzle, unpackMaze(puzzle.maze));
    return diagnose(attempt);
  };
  for (const [who, answer] of answers.entries()) {
    if (!answer || answer.own) continue;
    const { attempt = null, correct, points } = answer;
    const key = `${correct} ${attempt?.walls ? [...attempt.walls].sort() : attempt?.path}`;
    const group = groups.get(key) ?? {
      attempt,
      correct,
      mistake: correct ? null : (answer.mistake ?? mistakeIn(attempt)),
      who: [],
    };
    group.who.push(who, points);
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => b.who.length - a.who.length);
}

/** `GET /api/rooms/:id/totals`: a column for each race and challenge, oldest first, and a row for each person, best first. */
export interface Totals {
  columns: Pick<Results, 'id' | 'title' | 'time'>[];
  rows: {
    person: number | null;
    name: string;
    points: number;
    right: number;
    played: number;
    each: (number | null)[];
  }[];
}

/**
 * Entrants are one person if the room says so or, as for pupils who only do homework, if they have one browser and one
 * name. A name alone is never enough. If a person has two attempts at one challenge, the first counts, since the second
 * may have seen the answers.
 */
export function totalsOf(
  all: Pick<Results, 'id' | 'title' | 'time' | 'entrants'>[],
  nameOf: (person: number) => string | undefined,
): Totals {
  const sorted = [...all].sort((a, b) => a.time - b.time);
  const rows = new Map<number | string | Entrant, Totals['rows'][number]>();
  for (const [column, { entrants }] of sorted.entries()) {
    for (const entrant of entrants) {
      const who = entrant.person ?? (entrant.browser ? `${entrant.browser} ${entrant.name}` : entrant);
      const isFirst = (rows.get(who)?.each[column] ?? null) === null;
      const [key, person] = isFirst ? [who, entrant.person] : [entrant, null];
      const name = (person !== null && nameOf(person)) || entrant.name;
      const row = rows.get(key) ?? { person, name, points: 0, right: 0, played: 0, each: sorted.map(() => null) };
      const own = tally(entrant.rounds);
      for (const figure of ['points', 'right', 'played'] as const) row[figure] += own[figure];
      row.each[column] = own.points;
      rows.set(key, row);
    }
  }
  const columns = sorted.map(({ id, title, time }) => ({ id, title, time }));
  return { columns, rows: [...rows.values()].sort((a, b) => b.points - a.points) };
}
