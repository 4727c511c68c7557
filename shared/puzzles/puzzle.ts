// A puzzle, and the parts of it that a player may see before the reveal. It loads no game's code.
import { unpackPath } from '../encoding/packed-path.ts';
import type { Game, LegalAnswer, Solved } from './game.ts';
import type { GameName, games } from './games.ts';

type Shown<Name extends GameName> = (typeof games)[Name] extends Game<infer Fields> ? Fields : never;

/** What a puzzle from a set may have. `authors` is the ids of the people who drew it. */
interface Credits {
  title?: string;
  authors?: number[];
}

/** What is shown while the puzzle is played. */
export type Question<Name extends GameName = GameName> = {
  [Mode in Name]: { mode: Mode } & Pick<Solved, 'maze'> & Credits & Shown<Mode>;
}[Name];

/** What is announced before the maze is shown. */
export interface Intro<Name extends GameName = GameName> {
  mode: Name;
  solver: { [Mode in Name]: Shown<Mode> extends { solver: infer Solver } ? Solver : null }[Name];
  /** The order in which that solver tries the directions, if it is not the solver's own. */
  order?: string;
}

export type Puzzle = Question & Solved;

export const questionOf = ({ answer: _, cost: __, par: ___, ...question }: Puzzle): Question => question;

export function introOf(question: Question): Intro {
  const { mode } = question;
  return 'solver' in question ? { mode, solver: question.solver, order: question.order } : { mode, solver: null };
}

/** The cells that the player gave. */
export const cellsOf = ({ walls, path }: LegalAnswer, { maze }: Puzzle) => walls ?? [...unpackPath(path, maze.cols)];
