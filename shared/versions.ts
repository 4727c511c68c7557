import { RoomError } from './errors.ts';

/** Stored JSON in a shape that no type describes any more. */
// biome-ignore lint/suspicious/noExplicitAny: each step knows the old shape that it is given.
export type Old = any;

/** Takes something stored from one version to the next. */
export type Step = (old: Old) => Old;

export const versionAfter = (steps: Step[]): number => steps.length + 1;

export function upgraded(stored: Old, version: number, steps: Step[] | undefined): Old {
  if (!steps || version > versionAfter(steps)) throw new RoomError('newer-format');
  return steps.slice(version - 1).reduce((old, step) => step(old), stored);
}

/**
 * Stamps and reads the entries of one kind of log. `steps` has, for each type of fact, the steps from its first version
 * to its present one. A stored entry's meaning never changes: to change what a type does, add a step that gives an old
 * entry the fields that keep its old meaning. Only logs in which that type is then stored are closed to older servers.
 */
export function versionedEntries<Body extends { rules: number; fact: { type: string } }>(
  steps: Record<Body['fact']['type'], Step[]>,
) {
  const stepsOf = ({ type }: Body['fact']) => steps[type as Body['fact']['type']];
  const entryOf = (content: Omit<Body, 'rules'>) =>
    ({ ...content, rules: versionAfter(stepsOf(content.fact)) }) as Body;
  const readEntry = (text: string): Body => {
    const body: Body = JSON.parse(text);
    return entryOf({ ...body, fact: upgraded(body.fact, body.rules, stepsOf(body.fact)) });
  };
  return { entryOf, readEntry };
}
