import { Maze, OPEN, WALL } from '../../../shared/maze/maze.ts';
import type { SolverName } from '../../../shared/solvers/names.ts';

export interface Lesson {
  maze: Maze;
  /** The player opens on these: one is stepped through, and more are compared. */
  solvers: SolverName[];
  /** Which of the prediction's options comes true, counted from 0. */
  outcome: number;
}

function lesson(solvers: SolverName[], outcome: number, picture: string): Lesson {
  const rows = picture.trim().split(/\s+/);
  const symbols = rows.join('');
  const cells = Uint8Array.from(symbols, (symbol) => (symbol === '#' ? WALL : Number(symbol) || OPEN));
  const maze = new Maze(rows.length, rows[0].length, { cells });
  maze.start = maze.cellAt(symbols.indexOf('S'));
  maze.goals = [maze.cellAt(symbols.indexOf('G'))];
  return { maze, solvers, outcome };
}

/** A lesson is an entry here and its words in i18n/lessons.ts. */
export const lessons = {
  classic: lesson(
    ['bfs'],
    1,
    `S#....
     .#.##.
     ...#..
     ##.#.#
     ......
     .####G`,
  ),
  longWay: lesson(
    ['bfs', 'dfs'],
    2,
    `S........
     .#####.#.
     .#...#.#.
     .#.#.#.##
     .#.#.....
     .#.#####.
     .G.#.....`,
  ),
  mud: lesson(
    ['bfs', 'dijkstra'],
    2,
    `.........
     ...555...
     ..55555..
     S.55555.G
     ..55555..
     ...555...
     .........`,
  ),
  fooled: lesson(
    ['greedy', 'astar'],
    1,
    `...........
     .#########.
     .#...#...#.
     S..#.#.#.#G
     .#.#.#.#.#.
     .#.#.#.#.#.
     ...#...#...`,
  ),
  island: lesson(
    ['wall-follower'],
    0,
    `#......#.
     .......#.
     ..S##....
     ...###.#.
     #..###.##
     #......#.
     ##.#....G`,
  ),
  noPath: lesson(
    ['bfs'],
    1,
    `S...#....
     .##.#.##.
     .#...#...
     .#.#..#.#
     ...#.#...
     .#...#.#.
     ...#.#.#G`,
  ),
};

export type LessonName = keyof typeof lessons;
export const lessonNames = Object.keys(lessons) as LessonName[];

/** A lesson is known by its maze, so its point shows to everyone in the room, and only while it is true. */
export function lessonOf(maze: Maze): LessonName | undefined {
  return lessonNames.find((name) => lessons[name].maze.equals(maze));
}
