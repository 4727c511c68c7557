import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import { unpackPath } from '../../../shared/encoding/packed-path.ts';
import { RoomError } from '../../../shared/errors.ts';
import type { Cell, Maze } from '../../../shared/maze/maze.ts';
import { ranked } from '../../../shared/play/rank.ts';
import type { CommandInput, Frame, OwnView } from '../../../shared/protocol.ts';
import { rivalSolvers } from '../../../shared/puzzles/options.ts';
import type { Question } from '../../../shared/puzzles/puzzle.ts';
import { ANSWERED, AWAY, STAGES } from '../../../shared/race/lanes.ts';
import type { RaceView } from '../../../shared/race/protocol.ts';
import { indicesIn } from '../drawing/editor.ts';

export interface Score {
  name: string;
  points: number;
  /** For the last revealed round. */
  correct: boolean;
}

export interface Standing extends Score {
  person: number;
  /** From 1. Equal points share a rank. */
  rank: number;
  /** In the last revealed round. */
  gained: number;
  /** They joined after the last revealed round, and so had no part in it. */
  joinedLate: boolean;
  /** Right answers in a row, up to the last revealed round. */
  streak: number;
  /** Null until the podium. `bestRound` counts from 0. */
  feats: { right: number; longestStreak: number; bestRound: number; bestPoints: number } | null;
}

/** How far along a racer is in the round that is running. */
export interface Lane {
  person: number;
  name: string;
  answered: boolean;
  away: boolean;
  /** Roughly how much they have drawn, from 0 to 1. It says nothing of whether that is right. */
  drawn: number;
}

export interface Race extends Omit<RaceView, 'puzzle' | 'scores' | 'rivals'> {
  /** Null during the countdown. The same object for the whole round. */
  readonly maze: Maze | null;
  /** The game's own fields, as the server sent them. Null during the countdown. */
  readonly question: Question | null;
  /** If the answer is walls: how many each racer may add. */
  readonly walls: number | null;
  /** Null until the reveal. If the answer is walls, this is the path round the best of them. */
  readonly answer: Cell[] | null;
  readonly cost: number | null;
  /** Best first. */
  readonly scores: Score[];
  readonly standings: Standing[];
  /** The rats that a lone racer plays against, ranked among themselves. Each is named by its solver. */
  readonly rivals: Standing[];
  /** While a round runs: one for each of the first 60 in the standings. */
  readonly lanes: Lane[];
  readonly answered: number;
  readonly seated: number;
  /** This person's answer as the server had it when they connected or submitted. */
  readonly mine: { cells: Cell[]; submitted: boolean } | null;
  /** This client's answer, or the last of it, came after the round was over. */
  readonly tooLate: boolean;
}

function lazy<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}

/** Turns the server's view of a race into a `Race`. Each large part is unpacked when it is first read. */
export class RaceReader {
  #view: RaceView | null = null;
  #progress: NonNullable<Frame['progress']> = [0, 0, ''];
  #maze: () => Maze | null = () => null;
  #race: Race | null | undefined;
  #late?: { race: number; round: number };

  update({ race, progress }: Frame): void {
    if (race !== undefined) {
      const sameRound =
        race?.puzzle && this.#view?.puzzle && race.id === this.#view.id && race.round === this.#view.round;
      if (!sameRound) this.#maze = lazy(() => (race?.puzzle ? unpackMaze(race.puzzle.maze) : null));
      this.#view = race;
    }
    this.#progress = progress ?? this.#progress;
    this.#race = undefined;
  }

  noteLate(answer: { race: number; round: number }): void {
    this.#late = answer;
    this.#race = undefined;
  }

  /** The same object until the next `update`. */
  read(own: OwnView['answer'], nameOf: (person: number) => string): Race | null {
    if (this.#race === undefined) this.#race = this.#view && this.#unpack(this.#view, own, nameOf);
    return this.#race;
  }

  #unpack(
    { puzzle, scores, rivals = '', ...rest }: RaceView,
    own: OwnView['answer'],
    nameOf: (person: number) => string,
  ): Race {
    const { reveal } = rest;
    const cols = puzzle?.maze.cols ?? 1;
    const cellAt = (index: number): Cell => [Math.floor(index / cols), index % cols];
    const maze = this.#maze;
    const answer = lazy(() => reveal && Array.from(unpackPath(reveal.answer, cols), cellAt));
    const standings = lazy(() => readStandings(scores, nameOf, reveal ? puzzle?.authors : []));
    const [answered, seated, lanes] = this.#progress;
    const isCurrent = puzzle && own?.race === rest.id && own.round === rest.round;
    return {
      ...rest,
      question: puzzle,
      walls: puzzle && 'walls' in puzzle ? puzzle.walls : null,
      cost: reveal?.cost ?? null,
      answered,
      seated,
      rivals: readStandings(rivals, (id) => rivalSolvers[-1 - id]),
      mine: isCurrent ? { cells: own.cells.map(cellAt), submitted: own.submitted } : null,
      tooLate: this.#late?.race === rest.id && this.#late.round === rest.round,
      get maze() {
        return maze();
      },
      get answer() {
        return answer();
      },
      get standings() {
        return standings();
      },
      get lanes() {
        return standings()
          .slice(0, lanes.length)
          .map((racer, i) => readLane(racer, lanes[i]))
          .filter(({ person }) => !puzzle?.authors?.includes(person));
      },
      get scores() {
        return standings().map(({ name, points, correct }) => ({ name, points, correct }));
      },
    };
  }
}

function readStandings(text: string, nameOf: (person: number) => string, watched: number[] = []): Standing[] {
  const rows = (text ? text.split(';') : []).map((row) => {
    const fields = row.split(',');
    const [person, points, gained, streak, right, longestStreak, bestRound, bestPoints] = fields.map(Number);
    const joinedLate = fields[2] === '';
    const feats = right === undefined ? null : { right, longestStreak, bestRound, bestPoints };
    const correct = streak > 0 && !watched.includes(person);
    return { person, name: nameOf(person), rank: 0, points, gained, joinedLate, correct, streak, feats };
  });
  return ranked(rows);
}

function readLane({ person, name }: Standing, lane: string): Lane {
  const answered = lane === ANSWERED;
  return { person, name, answered, away: lane === AWAY, drawn: answered ? 1 : Number(lane) / STAGES || 0 };
}

export function answerCommand(race: Race | null, type: 'draft' | 'submit', cells: Cell[]): CommandInput | RoomError {
  if (!race?.maze) return new RoomError(race?.phase === 'countdown' ? 'round-not-open' : 'no-race');
  const { id, round, maze, walls } = race;
  const indices = indicesIn(maze, cells, walls === null ? 'path-illegal' : 'walls-illegal');
  return indices instanceof RoomError ? indices : { type, race: id, round, cells: [...indices] };
}

/** Milliseconds between drafts: more in a very large room, and fewer just before the deadline. */
export function draftInterval(people: number, msLeft: number): number {
  return Math.max(300, people) / (msLeft < 1500 ? 8 : 1);
}
