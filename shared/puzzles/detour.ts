import { packPath } from '../encoding/packed-path.ts';
import { RoomError, type RoomErrorCode } from '../errors.ts';
import { type Maze, WALL } from '../maze/maze.ts';
import { search } from '../solvers/index.ts';
import { blockings } from './blockings.ts';
import { type Game, RIGHT_POINTS, type Route } from './game.ts';

const WALLS = { easy: 2, medium: 3, hard: 4 };
/** Where no single wall lengthens the path, this many can still force a step backwards. */
const WALLS_FOR_OPEN_GROUND = 6;

/** Add up to `walls` walls, to make the cheapest path as dear as possible. Merit is the cost that they add. */
export const detour: Game<{ walls: number }> = {
  /** Worthy if single walls lengthen the path by different amounts, so that the choice matters. */
  make(candidate) {
    const { best, settings } = candidate;
    const costs = new Set([...blockings(candidate)].map(({ around }) => around.cost));
    if (costs.size === 0) return null;
    costs.delete(best.cost);
    const walls = costs.size > 0 ? WALLS[settings.difficulty] : WALLS_FOR_OPEN_GROUND;
    return { answer: best, shown: { walls }, worthy: costs.size >= 3 };
  },

  judge: (puzzle, maze) => (cells) => {
    const walls = [...new Set(cells)];
    const around = walls.length > puzzle.walls ? 'too-many-walls' : withWalls(maze, walls);
    if (typeof around === 'string') throw new RoomError(around);
    return { path: packPath(around.path, maze.cols), walls, merit: around.cost - puzzle.cost };
  },

  best({ answer, cost }, attempts) {
    const merit = Math.max(0, ...attempts.map((attempt) => attempt.merit));
    const winner = merit > 0 && attempts.find((attempt) => attempt.merit === merit);
    return winner ? { answer: winner.path, cost: cost + merit, walls: winner.walls, merit } : { answer, cost, merit };
  },

  partialPoints: RIGHT_POINTS,
};

/** A copy of the maze with more walls, and its cheapest path; or why those walls are illegal. */
export function withWalls(plain: Maze, walls: number[]): (Route & { maze: Maze }) | RoomErrorCode {
  const maze = plain.clone();
  const ends = [maze.start, ...maze.goals].map((cell) => maze.indexOf(cell));
  for (const wall of walls) {
    if (wall >= maze.cells.length || maze.cells[wall] === WALL || ends.includes(wall)) return 'walls-illegal';
    maze.cells[wall] = WALL;
  }
  const found = search(maze);
  return found.path ? { maze, path: found.path, cost: found.cost } : 'seals-maze';
}
