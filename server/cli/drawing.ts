import { type Cell, MAX_COST, type Maze, WALL } from '../../shared/maze/maze.ts';

const [PATH, START, GOAL, THROUGH_WALL] = [1, 2, 3, 4].map((more) => MAX_COST + more);
/** Two characters make a cell about square. */
const TILES = ['██', '  ', ...[...'23456789'].map((cost) => `${cost} `), '<>', 'S ', 'G ', 'XX'];
const BACKGROUNDS: Record<number, number> = { [PATH]: 106, [START]: 102, [GOAL]: 103, [THROUGH_WALL]: 101 };

export function drawMaze(maze: Maze, path: Cell[]): string[] {
  const coloured = process.stdout.isTTY && process.stdout.hasColors();
  const tiles = TILES.map((tile, value) =>
    coloured && BACKGROUNDS[value] ? `\x1b[30;${BACKGROUNDS[value]}m${value === PATH ? '  ' : tile}\x1b[0m` : tile,
  );
  const cells = maze.cells.slice();
  for (const cell of path) cells[maze.indexOf(cell)] = maze.get(...cell) === WALL ? THROUGH_WALL : PATH;
  // An end that is a wall shows as one, since that is why there is no path.
  const mark = (end: Cell, tile: number) => {
    if (maze.get(...end) !== WALL) cells[maze.indexOf(end)] = tile;
  };
  for (const goal of maze.goals) mark(goal, GOAL);
  mark(maze.start, START);
  const rule = '──'.repeat(maze.cols);
  const rows = Array.from({ length: maze.rows }, (_, row) => {
    const values = cells.subarray(row * maze.cols, (row + 1) * maze.cols);
    return `│${Array.from(values, (value) => tiles[value]).join('')}│`;
  });
  return [`┌${rule}┐`, ...rows, `└${rule}┘`];
}
