import { hasMud } from '../../../shared/maze/cost.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import { mazeWords } from '../../i18n/maze.ts';

/** A maze with a longer side gets zoom buttons. No generated maze has one. */
const ZOOMED_SIDE = 20;

export const zoomBar = ({ rows, cols }: Maze) => (Math.max(rows, cols) > ZOOMED_SIDE ? null : undefined);

/** A cost is a number of steps unless the maze has mud or diagonals. */
export const countsSteps = (maze: Maze) => maze.moves === 4 && !hasMud(maze);

export function lengthIn(maze: Maze, cost: number): string {
  return countsSteps(maze) ? mazeWords.steps(cost) : mazeWords.cost(cost);
}
