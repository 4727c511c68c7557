// The mazes that a program is tried on. Each has its start at the top left and its goal at the bottom right.
import { generate, generatorNames } from '../../shared/generators/index.ts';
import { scatterWalls } from '../../shared/generators/random-walls.ts';
import { Maze, OPEN, WALL } from '../../shared/maze/maze.ts';
import { below, seededRandom } from '../../shared/random.ts';

export interface Case {
  name: string;
  maze: Maze;
}

/** On a maze of up to this many cells, a right program takes hardly longer than it takes to start. */
const SMALL_CELLS = 400;
export const isSmall = (maze: Maze): boolean => maze.cells.length <= SMALL_CELLS;

/** Rows are parted by spaces. */
const DRAWN: [name: string, rows: string][] = [
  ['one cell', '.'],
  ['one row', '....'],
  ['one column', '. . . .'],
  ['a tie', '.. ..'],
  ['open ground', '... ... ...'],
  ['a blocked row', '.#.'],
  ['a walled start', '#. ..'],
  ['a walled goal', '.. .#'],
  ['a way only by a diagonal', '.# #.'],
  ['wider than tall', '..#.. #...# ..#..'],
  ['taller than wide', '.#. ... #.# ... .#.'],
  ['a way only round the side', '.#. .#. .#.'],
  ['a way only round the top', '... ### ...'],
  ['a way only past the end of a row', '... .## ##.'],
  ['a way only before the start of a row', '.#. .#. ##.'],
  ['a path that must go up', '.#... .#.#. ...#.'],
  ['a path that must go left', '... ##. ... .## ...'],
  ['a spiral', '....... ######. .....#. .###.#. .#...#. .#.###. .#.....'],
  ['a tie round a block', '... .#. ...'],
  ['a dead end to the right', '... .## ...'],
  ['a dead end below', '... .#. .#.'],
  ['a loop and no path', '...# .#.# ...# ###.'],
  ['a long way to the right', '..... .###. .#... .#.## .....'],
  ['a long way below', '..... .###. ...#. ##.#. ...#. .###. .....'],
  ['a long way nearer the goal', '....... .#.###. .#.#... .#.#.## .#...#. .#####. .......'],
];

const drawn = (rows: string) =>
  Maze.fromMatrix(
    rows.split(' ').map((row) => Array.from(row, (symbol) => Number(symbol === '#'))),
    { wall: 1 },
  );

/** One corridor through half of all cells: the longest path, and so the deepest recursion. */
function snake(side: number): Maze {
  const maze = new Maze(side, side);
  for (let row = 1; row < side - 1; row += 2) {
    maze.cells.fill(WALL, row * side, (row + 1) * side);
    maze.set(row, row % 4 === 1 ? side - 1 : 0, OPEN);
  }
  return maze;
}

function sealed(side: number): Maze {
  const maze = new Maze(side, side);
  maze.set(side - 2, side - 1, WALL);
  maze.set(side - 1, side - 2, WALL);
  return maze;
}

/** Sizes double up to the cap, so that the first to fail is near the size at which the program breaks. */
function sized(maxSize: number, seed: number): Case[] {
  if (maxSize < 4) return [];
  const sides = [maxSize];
  while (sides[0] > 40) sides.unshift(Math.ceil(sides[0] / 2));
  const full = { rows: maxSize, cols: maxSize, seed };
  return [
    ...sides.flatMap((side) => [
      { name: `open ground, ${side} x ${side}`, maze: new Maze(side, side) },
      { name: `one long corridor, ${side} x ${side}`, maze: snake(side) },
    ]),
    { name: `2 x ${maxSize}`, maze: generate({ ...full, rows: 2 }) },
    { name: `${maxSize} x 2`, maze: generate({ ...full, cols: 2 }) },
    { name: `loops, ${maxSize} x ${maxSize}`, maze: generate({ ...full, algorithm: 'kruskal', loops: 0.5 }) },
    { name: `no path, ${maxSize} x ${maxSize}`, maze: sealed(maxSize) },
  ];
}

export interface CaseOptions {
  maxSize: number;
  seed: number;
  /** How many random mazes to add. */
  random: number;
  /** Whether the program can be expected to take this maze. */
  allows(maze: Maze): boolean;
}

function randomCases({ maxSize, seed, random: count, allows }: CaseOptions): Case[] {
  const random = seededRandom(seed);
  const side = () => Math.min(maxSize, 3 + below(random, 10));
  const cases: Case[] = [];
  for (let tries = 0; cases.length < count && tries < 100 * count; tries++) {
    const algorithm = generatorNames[below(random, generatorNames.length)];
    const maze = generate({ rows: side(), cols: side(), algorithm, seed: below(random, 2 ** 32), loops: random() });
    // A generator always leaves a path, and scattered walls may not.
    if (cases.length % 2 === 1) scatterWalls(maze.cells.subarray(1, -1), random, 0.15 + 0.2 * random());
    if (allows(maze)) cases.push({ name: `random maze ${cases.length + 1}`, maze });
  }
  return cases;
}

/** The smallest first. */
export function makeCases(options: CaseOptions): Case[] {
  const { maxSize, seed, allows } = options;
  return [
    ...DRAWN.map(([name, rows]) => ({ name, maze: drawn(rows) })),
    ...randomCases(options),
    ...sized(maxSize, seed),
  ]
    .filter(({ maze }) => Math.max(maze.rows, maze.cols) <= maxSize && allows(maze))
    .sort((a, b) => a.maze.cells.length - b.maze.cells.length);
}
