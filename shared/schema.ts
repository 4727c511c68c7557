// Building blocks for the schemas of messages.
import * as v from 'valibot';
import { limits } from './limits.ts';
import { isBlank } from './room/names.ts';
import { allOrders } from './solvers/order.ts';

export const whole = (min = 0, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
export const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

export const cell = v.strictTuple([whole(), whole()]);

export const directionOrder = v.picklist(allOrders, 'expected U, D, L and R, once each');

export const command = <const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.strictObject({ type: v.literal(type), ...entries });

export const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
export const secret = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/, 'expected 16 to 64 letters, digits, - or _'));

/** One line of text, without the control characters that would reorder or break the text around it. */
export const line = (most: number) =>
  v.pipe(
    text(1000),
    v.transform((typed) => typed.replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '').replace(/[\p{Cc}\s]+/gu, ' ')),
    v.transform((typed) => [...typed.trim()].slice(0, most).join('').trim()),
  );
export const name = line(limits.nameLength);
export const personName = v.pipe(
  name,
  v.check((typed) => !isBlank(typed), 'a name cannot be empty'),
);
