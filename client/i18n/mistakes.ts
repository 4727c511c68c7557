import type { Mistake } from '../../shared/puzzles/mistakes.ts';
import type { RatSolver } from '../../shared/puzzles/options.ts';
import { translated } from './language.ts';

type Sentences<Args extends unknown[]> = Record<Mistake, (solver: RatSolver | null, ...args: Args) => string>;

const asked = (solver: RatSolver | null) => solver?.toUpperCase();
const other = (solver: RatSolver | null) => (solver === 'dfs' ? 'BFS' : 'DFS');

/** What a player is told of their own answer, beyond where it went wrong. */
export const ownMistake = translated<Sentences<[]>>(
  {
    unfinished: () => '',
    'other-solver': (solver) => `That is the path of ${other(solver)}, but ${asked(solver)} was asked.`,
    'other-order': (solver) => `That is the path of ${asked(solver)}, but with the directions tried in another order.`,
    'fewest-steps': () => 'Your path has the fewest steps, but not the lowest cost: mud and diagonals cost more.',
    'straight-for-goal': () => 'You headed straight for the cheese, but the best way turns aside.',
    other: () => '',
  },
  {
    unfinished: () => '',
    'other-solver': (solver) => `这是 ${other(solver)} 的路线，但题目问的是 ${asked(solver)}。`,
    'other-order': (solver) => `这是 ${asked(solver)} 的路线，但尝试方向的顺序不同。`,
    'fewest-steps': () => '你的路线步数最少，但代价不是最低：泥地和斜向的代价更高。',
    'straight-for-goal': () => '你直奔奶酪而去，但最好的路线要先绕开。',
    other: () => '',
  },
);

/** In a report. `who` is a count, such as "9 of 28". */
export const classMistake = translated<Sentences<[who: string]>>(
  {
    unfinished: (_solver, who) => `${who} did not finish`,
    'other-solver': (solver, who) => `${who} traced ${other(solver)}, where ${asked(solver)} was asked`,
    'other-order': (_solver, who) => `${who} tried the directions in another order`,
    'fewest-steps': (_solver, who) => `${who} counted steps, and ignored their cost`,
    'straight-for-goal': (_solver, who) => `${who} headed straight for the goal`,
    other: (_solver, who) => `${who} gave another answer`,
  },
  {
    unfinished: (_solver, who) => `${who}没有完成`,
    'other-solver': (solver, who) => `${who}画的是 ${other(solver)}，而题目问的是 ${asked(solver)}`,
    'other-order': (_solver, who) => `${who}用了另一种方向顺序`,
    'fewest-steps': (_solver, who) => `${who}只数了步数，没有考虑代价`,
    'straight-for-goal': (_solver, who) => `${who}直奔终点`,
    other: (_solver, who) => `${who}给出了其他答案`,
  },
);
