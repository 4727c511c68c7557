import { gzipSync, strToU8 } from 'fflate';
import { writeJson } from '../../../shared/formats/text/json.ts';
import type { Maze } from '../../../shared/maze/maze.ts';

export function packBody(maze: Maze): RequestInit {
  const body = gzipSync(strToU8(writeJson(maze)), { level: 1 }) as Uint8Array<ArrayBuffer>;
  return { body, headers: { 'Content-Type': 'application/json', 'Content-Encoding': 'gzip' } };
}
