import { type PackedPath, packPath } from '../encoding/packed-path.ts';
import { pathCost } from '../maze/cost.ts';
import { type Maze, WALL } from '../maze/maze.ts';
import { distanceField } from '../solvers/field.ts';
import { blockings } from './blockings.ts';
import type { Game, Route } from './game.ts';
import { tracing } from './tracing.ts';

/** In a worthy puzzle, every new cheapest path leaves the old one at least this many steps before the wall. */
const LEAVES_EARLY = 5;

/** A wall is `dropped` on the cheapest path, `before`. Trace the new cheapest one. */
export const reroute: Game<{ before: PackedPath; dropped: number }> = {
  ...tracing,

  make(candidate) {
    const { maze, best } = candidate;
    let chosen: (Route & { at: number; early: boolean }) | undefined;
    for (const { at, around } of blockings(candidate)) {
      if (around.cost === best.cost) continue;
      const early = at >= LEAVES_EARLY && !isStillBest(maze, best.path, at - LEAVES_EARLY + 1, around.cost);
      if (early || !chosen) chosen = { ...around, at, early };
      if (early) break;
    }
    if (!chosen) return null;
    const dropped = best.path[chosen.at];
    maze.cells[dropped] = WALL;
    return { answer: chosen, shown: { before: packPath(best.path, maze.cols), dropped }, worthy: chosen.early };
  },
};

/** Whether following `path` as far as position `at` can still end at the cheapest cost. */
function isStillBest(maze: Maze, path: Int32Array, at: number, cheapest: number): boolean {
  const through = pathCost(maze, path, at + 1) + distanceField(maze, 'goals')[path[at]];
  return through < cheapest + 1e-6;
}
