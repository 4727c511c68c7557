// Reading and writing the files that commands name. `-` is standard input or output.
import { createReadStream, readFileSync, statSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { catchFormatError, MazeFormatError } from '../../shared/formats/errors.ts';
import {
  type Loss,
  losses,
  type Reading,
  type ReadOptions,
  readMaze,
  type WriteFormat,
  type WriteOptions,
  writeFormats,
  writers,
} from '../../shared/formats/index.ts';
import { limits } from '../../shared/limits.ts';
import type { Maze } from '../../shared/maze/maze.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

function fileError(doing: string, file: string, error: unknown): Error {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Error(`cannot ${doing} ${file}: ${CAUSES[code] ?? message}`);
}

function assertSmallEnough(bytes: number): void {
  if (bytes > limits.fileBytes) throw new Error(`it is over ${limits.fileBytes / 2 ** 20} MB`);
}

async function readInput(file: string): Promise<Uint8Array> {
  try {
    if (file !== '-' && statSync(file).isFile()) {
      assertSmallEnough(statSync(file).size);
      return readFileSync(file);
    }
    // A pipe has no size to check beforehand, so its bytes are counted as they come.
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      assertSmallEnough(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** Reads and parses a file, and names it in a format error. */
export async function parseFile<Result>(file: string, parse: (bytes: Uint8Array) => Result): Promise<Result> {
  const bytes = await readInput(file);
  const parsed = catchFormatError(() => parse(bytes));
  if (parsed instanceof MazeFormatError)
    throw new Error(`${file === '-' ? 'standard input' : file}: ${parsed.message}`);
  return parsed;
}

export function readMazeFile(file: string, options: ReadOptions): Promise<Reading> {
  return parseFile(file, (bytes) => readMaze(bytes, options));
}

export function assertNotInput(output: string, input: string): void {
  if (output === '-' || input === '-') return;
  // By inode, so that a link or another spelling of the name counts too.
  const [a, b] = [output, input].map((file) => statSync(file, { bigint: true, throwIfNoEntry: false }));
  if (a && b && a.dev === b.dev && a.ino === b.ino) throw new Error(`${output} is the input; write to another file`);
}

/** By the file's ending. Plain text is a 0/1 matrix, unless character art keeps more. */
function formatFor(file: string, maze: Maze): WriteFormat {
  const ending = extname(file).toLowerCase() || '.txt';
  if (ending === '.txt') return losses(maze, 'art').length < losses(maze, 'matrix').length ? 'art' : 'matrix';
  const format = writeFormats.find((name) => writers[name].ending === ending);
  if (format) return format;
  const endings = new Set(writeFormats.map((name) => writers[name].ending));
  throw new Error(`no format ends in ${ending}; use one of ${[...endings].join(' ')}`);
}

const LOST: Record<Loss, string> = {
  walls: 'the walls',
  size: 'the size (it reads back with a frame of walls)',
  costs: 'the costs',
  start: 'the start',
  goals: 'the goals',
  moves: 'diagonal moves',
};

export function writeMazeFile(file: string, maze: Maze, format = formatFor(file, maze), options?: WriteOptions): void {
  const content = writers[format].write(maze, options);
  const lost = losses(maze, format).map((loss) => LOST[loss]);
  if (lost.length > 0)
    console.error(`warning: the ${format} format does not keep ${lost.join(', ')}; .json keeps everything`);
  try {
    if (file === '-') process.stdout.write(content);
    else writeFileSync(file, content);
  } catch (error) {
    throw fileError('write', file, error);
  }
}
