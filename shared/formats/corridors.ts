// A corridor maze is rooms in every second row and column, with walls or passages between. It can be drawn in thin lines.
import { limits } from '../limits.ts';
import { type Cell, Maze, OPEN, WALL } from '../maze/maze.ts';
import { cellsAround } from '../maze/moves.ts';
import { wayOut } from '../maze/way-out.ts';

/** Where a corridor maze's rooms are. */
export interface Layout {
  /** The outermost cells are a frame of walls. If not, they are rooms, as in a generated maze. */
  framed: boolean;
  /** For rows and then columns: the first line of a wall that is two cells thick, or the side's length if none is. */
  thick: [row: number, col: number];
}

export interface Corridors {
  layout: Layout;
  /** The same maze in a frame, with every wall one cell thick: posts are at even rows and columns, and rooms at odd ones. */
  plan: Maze;
}

/** Where a cell of the maze is in its plan. */
export function inPlan({ framed, thick }: Layout, [row, col]: Cell): Cell {
  const frame = framed ? 0 : 1;
  return [row + frame - Number(row > thick[0]), col + frame - Number(col > thick[1])];
}

export function planSize(layout: Layout, { rows, cols }: Pick<Maze, 'rows' | 'cols'>): Cell {
  return inPlan(layout, [rows - 1, cols - 1]).map((last) => last + (layout.framed ? 1 : 2)) as Cell;
}

/** Undefined unless it is a corridor maze. */
export function findCorridors(maze: Maze): Corridors | undefined {
  const { rows, cols, cells } = maze;
  const framed = cells[0] === WALL;
  if (Math.min(rows, cols) < 3 || (framed && (rows % 2 === 0 || cols % 2 === 0))) return undefined;
  const layout: Layout = {
    framed,
    thick: [thickWall(cells, [rows, cols], [cols, 1]), thickWall(cells, [cols, rows], [1, cols])],
  };
  if (layout.thick.includes(-1)) return undefined;
  const [height, width] = planSize(layout, maze);
  const planned = new Uint8Array(height * width).fill(WALL);
  const planCols = Int32Array.from({ length: cols }, (_, col) => inPlan(layout, [0, col])[1]);
  for (let row = 0; row < rows; row++) {
    const [y] = inPlan(layout, [row, 0]);
    for (let col = 0; col < cols; col++) {
      const [value, x] = [cells[row * cols + col], planCols[col]];
      if (y % 2 === x % 2 && (value === WALL) !== (y % 2 === 0)) return undefined;
      planned[y * width + x] = value;
    }
  }
  // A plan may be two cells larger than any maze can be.
  if (Math.max(height, width) > limits.librarySide) return undefined;
  const [start, ...goals] = [maze.start, ...maze.goals].map((end) => inPlan(layout, end));
  return { layout, plan: new Maze(height, width, { cells: planned, start, goals, moves: maze.moves }) };
}

/**
 * An even side has one wall that is two equal lines of cells. Gives the first of them, or -1 if there is no such pair.
 * `sizes` and `steps` go across the lines, then along them.
 */
function thickWall(cells: Uint8Array, [count, length]: number[], [across, along]: number[]): number {
  if (count % 2 === 1) return count;
  const lineAt = (at: number) => Uint8Array.from({ length }, (_, i) => cells[at * across + i * along]);
  const hasRooms = (line: Uint8Array) => line.some((value, i) => i > 0 && value !== WALL && line[i - 1] !== WALL);
  const hasPosts = (line: Uint8Array) =>
    line.some((value, i) => value === WALL && line[i - 1] === WALL && line[i + 1] === WALL) ||
    line[0] === WALL ||
    line[length - 1] === WALL;
  // Past the thick wall, rooms are on odd lines. So it is not before the last line that breaks that rule.
  let from = count - 1;
  while (from > 0 && !(from % 2 === 0 ? hasRooms : hasPosts)(lineAt(from))) from--;
  for (let at = from | 1; at < count - 2; at += 2) {
    const next = lineAt(at + 1);
    if (lineAt(at).every((value, i) => value === next[i] && value <= OPEN)) return at;
  }
  return -1;
}

/** A plan with a shorter side, which is under three rooms, may be a chance pattern and is clearer as blocks. */
const LEAST_PICTURED = 7;
/** In a picture of a maze with a longer side, a cell has too few pixels for a line to be thinner than a block. */
const MOST_PICTURED = 510;

/**
 * The corridors as a picture shows them: the frame is open beside each end that lies along it, so that there is a way
 * in and a way out. `doors` are the cells of the plan that were opened.
 */
export function picturedCorridors(maze: Maze): (Corridors & { doors: Cell[] }) | undefined {
  const corridors = Math.max(maze.rows, maze.cols) <= MOST_PICTURED && findCorridors(maze);
  if (!corridors || Math.min(corridors.plan.rows, corridors.plan.cols) < LEAST_PICTURED) return undefined;
  const { plan } = corridors;
  const doors = [plan.start, ...plan.goals].flatMap(([row, col]): Cell[] => {
    const out = row % 2 === 1 && col % 2 === 1 && wayOut(plan, [row, col], 1);
    const beside = cellsAround([row, col]).slice(0, 4);
    if (!out || beside.some((cell) => wayOut(plan, cell) && plan.get(...cell) !== WALL)) return [];
    plan.set(row + out[0], col + out[1], OPEN);
    return [[row + out[0], col + out[1]]];
  });
  return { ...corridors, doors };
}
