// The class list's and the marks' part of the protocol: their commands, the facts that are logged, and what a host is sent.
import * as v from 'valibot';
import { limits } from '../limits.ts';
import { command, line, list, personName, text, whole } from '../schema.ts';

/** A student number is text, so `007` stays as it is. An empty one is none. */
const number = v.nullable(
  v.pipe(
    text(limits.nameLength),
    line(limits.nameLength),
    v.transform((typed) => typed || null),
  ),
);

/** The `id` of a row of the totals, and of a column. */
const row = v.pipe(text(200), v.regex(/^[pba] /, 'expected the id of a row of the totals'));
const column = v.union([whole(), v.pipe(v.string(), v.regex(/^c[0-9a-f]{16}$/, 'expected the id of a column'))]);

export const classCommands = [
  command('addPupils', { pupils: v.array(v.strictObject({ name: personName, number: v.optional(number, null) })) }),
  command('editPupil', { person: whole(), name: v.optional(personName), number: v.optional(number) }),
  command('removePupil', { person: whole() }),
  command('replaceCode', { person: whole() }),
  /** Counts each first row as part of the second or, with null, as its own again. */
  command('mergeRows', { merges: list(v.strictTuple([row, v.nullable(row)]), limits.gradebookChanges) }),
  command('countColumn', { id: column, counted: v.boolean() }),
  command('removeColumn', { id: column }),
] as const;

export interface NewPupil {
  name: string;
  number?: string | null;
}

/** A row of `GET /api/rooms/:id/pupils`. */
export interface Pupil extends Required<NewPupil> {
  person: number;
  code: string;
}

/** `secret` is the hash of the code's token. */
export interface IssuedCode {
  code: string;
  secret: string;
}

export type ClassFact =
  /** A pupil whose number is on the list already keeps the code that they have. */
  | { type: 'addPupils'; pupils: (Required<NewPupil> & IssuedCode)[] }
  | ({ type: 'replaceCode'; person: number } & IssuedCode);

/** The reply to `POST /api/join`. For a pupil's code it says whose that is. */
export interface Admission {
  id: string;
  key: string;
  link: string;
  pupil?: { person: number; name: string };
}
