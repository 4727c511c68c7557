import { RoomError } from './errors.ts';

/** Stored JSON in a shape that no type describes any more. */
// biome-ignore lint/suspicious/noExplicitAny: each step knows the old shape that it is given.
export type Old = any;

/** Takes something stored from one version to the next. Its present version is one more than the number of its steps. */
export type Step = (old: Old) => Old;

export function upgraded(stored: Old, version: number, steps: Step[] | undefined): Old {
  if (!steps || version > steps.length + 1) throw new RoomError('newer-format');
  return steps.slice(version - 1).reduce((old, step) => step(old), stored);
}
