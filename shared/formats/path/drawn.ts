// A path that a program shows by printing the maze again with the path's cells marked.
import type { Cell, Maze } from '../../maze/maze.ts';
import { cellsAround } from '../../maze/moves.ts';

export type DrawnOn = Pick<Maze, 'rows' | 'cols' | 'start' | 'goals' | 'moves'>;

/** Floors and walls, which a program that only echoes its maze prints too. A 1 is the mark in a solution matrix. */
const NEVER_MARKS = ['0', '.', '#'];

/** A grid of the maze's size that no other line of numbers follows: its symbols, row by row, and the rest of the text. */
export function lastGrid(text: string, { rows, cols }: DrawnOn): { symbols: string[][]; rest: string } | undefined {
  const lines = text.trimEnd().split('\n');
  const symbolsOn = (line = '') => {
    const values = line.match(/[^\s,[\]'"]+/g) ?? [];
    const symbols = values.length === 1 ? [...values[0]] : values;
    const isText = /[:=]|\p{Script=Han}{2}|(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u.test(line.slice(0, 200));
    return symbols.length === cols && !isText ? symbols : undefined;
  };
  let end = lines.length;
  while (end > 0 && !symbolsOn(lines[end - 1]) && /\p{L}|^\s*$/u.test(lines[end - 1])) end--;
  if (end < rows || symbolsOn(lines[end - rows - 1])) return undefined;
  const grid = lines.slice(end - rows, end).map(symbolsOn);
  if (!grid.every((symbols) => symbols !== undefined)) return undefined;
  return { symbols: grid, rest: lines.fill('', end - rows, end).join('\n') };
}

/** The line of marks from the start to a goal. One that forks or touches itself does not show its order, and is not read. */
export function followMarks(grid: string[][], maze: DrawnOn): Cell[] | undefined {
  const { start } = maze;
  const own = grid[start[0]][start[1]];
  const beside = cellsAround(start).map(([row, col]) => grid[row]?.[col]);
  const marks = new Set(/^[sa]$/i.test(own) ? beside : [own]);
  const paths = [...marks].flatMap((mark) => {
    const path = mark !== undefined && !NEVER_MARKS.includes(mark) && follow(grid, maze, mark);
    return path ? [path] : [];
  });
  return paths.length === 1 ? paths[0] : undefined;
}

function follow(grid: string[][], { cols, start, goals, moves }: DrawnOn, mark: string): Cell[] | undefined {
  const indexOf = ([row, col]: Cell) => row * cols + col;
  const ends = new Set(goals.map(indexOf));
  const left = new Set<number>();
  for (const [index, symbol] of grid.flat().entries()) {
    if (symbol === mark || (ends.has(index) && /^[getfb]$/i.test(symbol))) left.add(index);
  }
  for (const path = [start]; ; ) {
    const here = path[path.length - 1];
    left.delete(indexOf(here));
    if (ends.has(indexOf(here))) return [...left].every((index) => ends.has(index)) ? path : undefined;
    const isMarked = (cell: Cell) => cell[1] >= 0 && cell[1] < cols && left.has(indexOf(cell));
    const straight = cellsAround(here).slice(0, 4).filter(isMarked);
    const next = straight.length === 0 && moves === 8 ? cellsAround(here).filter(isMarked) : straight;
    if (next.length !== 1) return undefined;
    path.push(next[0]);
  }
}
