import { kindOf } from './file-kind.ts';
import { readMaze } from './read.ts';

/** A `readMaze` that can read this input. It loads the JPEG decoder only for a JPEG. */
export async function readerFor(input: string | Uint8Array): Promise<typeof readMaze> {
  return kindOf(input) === 'JPEG' ? (await import('./picture/jpeg.ts')).readMaze : readMaze;
}
