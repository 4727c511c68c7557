import { search } from '../solvers/index.ts';
import type { Game, Route } from './game.ts';
import { tracing } from './tracing.ts';

/** Trace a cheapest path. */
export const shortest: Game = {
  ...tracing,

  /** Worthy if heading straight for the goal is a tempting mistake: a different route that loses narrowly. */
  make({ maze, best }) {
    const straight = search(maze, { algorithm: 'greedy' }) as Route;
    const onBest = new Set(best.path);
    const apart = straight.path.filter((cell) => !onBest.has(cell)).length;
    const near = straight.cost > best.cost && straight.cost <= best.cost + Math.max(4, best.cost / 5);
    const [[row, col], [goalRow, goalCol]] = [maze.start, maze.cellAt(best.path[best.path.length - 1])];
    const turnsAway = best.path.length - 1 > Math.abs(row - goalRow) + Math.abs(col - goalCol);
    return { answer: best, shown: {}, worthy: near && turnsAway && apart >= best.path.length / 3 };
  },
};
