import { gzipSync, strToU8 } from 'fflate';
import { writeJson } from '../../../shared/formats/text/json.ts';
import type { Maze } from '../../../shared/maze/maze.ts';

export const gzipMaze = (maze: Maze) => gzipSync(strToU8(writeJson(maze)), { level: 1 }) as Uint8Array<ArrayBuffer>;
