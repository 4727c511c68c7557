import { gameNames } from '../../../shared/puzzles/games.ts';
import { ratSolvers } from '../../../shared/puzzles/options.ts';
import type { SetItem } from '../../sdk/index.ts';
import { gameOf } from '../puzzles/games.ts';

export type GameChoice = Pick<SetItem, 'mode' | 'solver'>;

/** Each game, and each solver of a game that asks for a solver's path. Those are the games that have settings. */
export const gameChoices: GameChoice[] = gameNames.flatMap((mode) =>
  gameOf(mode).Settings ? ratSolvers.map((solver) => ({ mode, solver })) : { mode },
);

/** An item that names no solver gets the first. */
export const choiceOf = ({ mode, solver = ratSolvers[0] }: GameChoice): number =>
  gameChoices.findIndex((choice) => choice.mode === mode && (choice.solver ?? solver) === solver);

/** For a `Select` whose value is a place in `gameChoices`. */
export const gameOptions = () =>
  gameChoices.map(
    ({ mode, solver }, i) => [i, gameOf(mode).words.name + (solver ? ` (${solver.toUpperCase()})` : '')] as const,
  );
