import { hasMud } from '../maze/cost.ts';
import { type Cell, type Maze, OPEN } from '../maze/maze.ts';
import { findCorridors } from './corridors.ts';
import { chooseEnds, looksInverted } from './endpoints.ts';
import { markable, type ParsedMaze } from './parsed-maze.ts';
import { writePng } from './picture/own-png.ts';
import { writeSvg } from './picture/svg.ts';
import { writeArt } from './text/art.ts';
import { writeJson } from './text/json.ts';
import { writeC, writeJavaScript, writePython } from './text/literal.ts';
import { writeMatrix } from './text/matrix.ts';
import { writeMovingAi } from './text/moving-ai.ts';
import { writeThinWalls } from './text/thin-walls.ts';

export interface WriteOptions {
  /** Drawn by `svg` and `png`. */
  path?: Cell[] | null;
  /** `svg` and `png` draw a corridor maze with thin walls, unless this asks for a square for each wall. */
  blocks?: boolean;
}

export interface Writer<Output = string | Uint8Array> {
  ending: string;
  mime: string;
  /** What it has a way to say, besides walls. `markers` are S and G in place of cells, and `ends` are coordinates. */
  holds: ('costs' | 'moves' | 'markers' | 'ends')[];
  write(maze: Maze, options?: WriteOptions): Output;
}

function writer<Output>(ending: string, mime: string, holds: Writer['holds'], write: Writer<Output>['write']) {
  return { ending, mime, holds, write } satisfies Writer<Output>;
}

const everything: Writer['holds'] = ['costs', 'moves', 'ends'];

export const writers = {
  json: writer('.json', 'application/json', everything, writeJson),
  matrix: writer('.txt', 'text/plain', [], (maze) => writeMatrix(maze, ' ')),
  csv: writer('.csv', 'text/csv', [], (maze) => writeMatrix(maze, ',')),
  art: writer('.txt', 'text/plain', ['costs', 'markers'], writeArt),
  'thin-walls': writer('.txt', 'text/plain', ['markers'], writeThinWalls),
  'moving-ai': writer('.map', 'text/plain', ['moves'], writeMovingAi),
  c: writer('.c', 'text/x-c', [], writeC),
  python: writer('.py', 'text/x-python', [], writePython),
  javascript: writer('.js', 'text/javascript', [], writeJavaScript),
  svg: writer('.svg', 'image/svg+xml', everything, writeSvg),
  png: writer('.png', 'image/png', everything, writePng),
};

export type WriteFormat = keyof typeof writers;
export const writeFormats = Object.keys(writers) as WriteFormat[];

/** `walls` means that the format cannot hold the maze at all, and its writer throws. With `size`, it reads back in a frame. */
export type Loss = 'walls' | 'size' | 'costs' | 'start' | 'goals' | 'moves';

/** What would differ if the maze were written in this format and read back. */
export function losses(maze: Maze, format: WriteFormat): Loss[] {
  const { holds } = writers[format];
  if (holds.includes('ends')) return [];
  if (format !== 'thin-walls') return lossesInText(maze, holds);
  const corridors = findCorridors(maze);
  if (!corridors) return ['walls'];
  return [...(corridors.layout.framed ? [] : ['size' as const]), ...lossesInText(corridors.plan, holds)];
}

function lossesInText(maze: Maze, holds: Writer['holds']): Loss[] {
  const { rows, cols, cells } = maze;
  const parsed: ParsedMaze = { rows, cols, cells, ...(holds.includes('markers') && markable(maze)) };
  const { start, goals } = chooseEnds(parsed);
  // A bare 0/1 file that looks inverted does not read back until someone says what a wall is.
  const refused = holds.length === 0 && looksInverted(parsed);
  const marked = [...(parsed.start ? [parsed.start] : []), ...(parsed.goals ?? [])];
  const differ = (a: Cell[], b: Cell[]) => `${a.map(String).sort()}` !== `${b.map(String).sort()}`;
  const lost = {
    costs: holds.includes('costs') ? marked.some((cell) => maze.get(...cell) > OPEN) : hasMud(maze),
    start: refused || differ([start], [maze.start]),
    goals: refused || differ(goals, maze.goals),
    moves: maze.moves !== 4 && !holds.includes('moves'),
  };
  return (['costs', 'start', 'goals', 'moves'] as const).filter((loss) => lost[loss]);
}
