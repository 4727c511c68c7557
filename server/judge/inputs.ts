// How a maze is given to a program, and what an assignment may promise of its mazes.
import { markedRows, rowTexts, SYMBOLS } from '../../shared/formats/parsed-maze.ts';
import { type Maze, WALL } from '../../shared/maze/maze.ts';
import { search } from '../../shared/solvers/index.ts';

export const assumptions = {
  'open-ends': ({ cells }: Maze) => cells[0] !== WALL && cells[cells.length - 1] !== WALL,
  path: (maze: Maze) => search(maze).path !== null,
  square: ({ rows, cols }: Maze) => rows === cols,
};
export type Assumption = keyof typeof assumptions;

interface InputForm {
  /** `digits` is the wall's digit and then an open cell's. */
  lines(maze: Maze, digits: string): string[];
  /** If it cannot show every maze. */
  holds?(maze: Maze): boolean;
}

const size = ({ rows, cols }: Maze) => `${rows} ${cols}`;

export const inputForms = {
  matrix: { lines: (maze, digits) => [size(maze), ...rowTexts(maze, digits, ' ')] },
  digits: { lines: (maze, digits) => [size(maze), ...rowTexts(maze, digits)] },
  square: { lines: (maze, digits) => [`${maze.rows}`, ...rowTexts(maze, digits, ' ')], holds: assumptions.square },
  bare: { lines: (maze, digits) => rowTexts(maze, digits, ' ') },
  csv: { lines: (maze, digits) => rowTexts(maze, digits, ',') },
  json: { lines: (maze, digits) => [`[[${rowTexts(maze, digits, ',').join('],[')}]]`] },
  art: { lines: (maze) => [size(maze), ...rowTexts(maze, SYMBOLS)] },
  marked: {
    lines: (maze) => [size(maze), ...markedRows(maze, SYMBOLS)],
    holds: (maze) => maze.cells.length > 1 && assumptions['open-ends'](maze),
  },
} satisfies Record<string, InputForm>;
export type InputName = keyof typeof inputForms;

export interface InputOptions {
  input: InputName;
  wall: 0 | 1;
  assume: Assumption[];
}

export function writeInput(maze: Maze, { input, wall }: InputOptions): string {
  return `${inputForms[input].lines(maze, wall === 1 ? '10' : '01').join('\n')}\n`;
}

export function isAllowed(maze: Maze, { input, assume }: InputOptions): boolean {
  const form: InputForm = inputForms[input];
  return (form.holds?.(maze) ?? true) && assume.every((name) => assumptions[name](maze));
}
