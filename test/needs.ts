import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe } from 'vitest';

/** Where a program is installed, if it is. */
export const findProgram = (name) =>
  [...process.env.PATH.split(delimiter), '/usr/sbin'].map((folder) => join(folder, name)).find(existsSync);

/** A suite that needs a program which may be missing. It says so when skipped, and under CI it fails instead. */
export function describeWith(found, what) {
  if (found) return describe;
  if (process.env.REQUIRE_ALL_SUITES) throw new Error(`${what} was not found, and no suite may be skipped here`);
  process.stderr.write(`Skipping tests: ${what} was not found.\n`);
  return describe.skip;
}

/** Public mazes are other people's data, so they live outside the project, in the folder that MAZE_CORPUS names. */
export const corpus = process.env.MAZE_CORPUS;

export function describeCorpus(name, suite) {
  if (!corpus) process.stderr.write(`Skipping "${name}": MAZE_CORPUS names no folder of public mazes.\n`);
  return describe.skipIf(!corpus)(name, suite);
}
