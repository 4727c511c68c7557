// A page that is open during an upgrade speaks the old bytes to the new server. So the bytes of a protocol version never
// change: to change them, raise PROTOCOL_VERSION, and this test then prints the new version's file.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../shared/links.ts';
import { decodeBatch, encodeBatch } from '../../shared/wire/batch.ts';
import { decodeDelivery, encodeDelivery } from '../../shared/wire/delivery.ts';
import { decodeFrame, encodeFrame } from '../../shared/wire/frame.ts';

const paint = { type: 'paint', maze: 2 ** 30 + 5, stroke: 77, value: 9, spans: [3, 1, 4000, 12] };
const batch = (...commands) => ({ receipts: 0, numbered: { heard: 300, first: 303, commands } });
const frame = (parts) => ({ entries: 5, lagging: false, ...parts });
const stretches = [
  { skip: 0, keep: 70, runs: [1, 3, 3, 1, 1, 2, 2, 9, 7, 1] },
  { skip: 20, keep: 4, runs: [] },
];
const marks = { start: [0, 0], goals: [[2, 2]], moves: 4 };

const batches = {
  receipts: { receipts: 3 },
  cursor: { receipts: 0, cursor: [12, 16_000] },
  'cursor gone': { receipts: 1, cursor: null },
  paint: batch(paint),
  'paint with only': batch({ ...paint, only: 0 }),
  'several commands': batch({ type: 'rename', name: '小明' }, paint),
};
const frames = {
  empty: frame({ lagging: true }),
  edits: frame({ edits: [0, 7].map((value) => [value, [value, 2, 900, 1]]) }),
  path: frame({ solution: { ms: 0.25, cost: 412, path: [33, stretches] } }),
  'diagonal path': frame({ solution: { ms: 12, cost: Math.SQRT2, path: [0, []] } }),
  'no path': frame({ solution: { ms: 1, path: null, reason: 'unreachable' } }),
  'hidden path': frame({ solution: null }),
  cursors: frame({ cursors: [2, 40].map((person) => [person, person === 2 ? [8, 900] : null]) }),
  marks: frame({ marks }),
  maze: frame({ maze: { id: 1, rows: 3, cols: 3, ...marks, data: 'AQID/w==', bits: 1, edits: [] } }),
  'deflated people': frame({ people: Array.from({ length: 12 }, (_, id) => [id, `Pupil ${id}`, 'player']) }),
};
const body = Uint8Array.of(1, 2, 3);
const deliveries = {
  bare: { head: { wantsReceipt: false }, body },
  numbers: { head: { wantsReceipt: true, done: 1000, pace: 50, more: 70_000 }, body },
  json: { head: { wantsReceipt: false, now: 1_700_000_000_000, refusals: [[3, 'locked']] }, body },
};

const kinds = {
  batch: [batches, encodeBatch, decodeBatch],
  frame: [frames, encodeFrame, decodeFrame],
  delivery: [deliveries, ({ head, body }) => encodeDelivery(head, body), decodeDelivery],
};
const samples = Object.entries(kinds).flatMap(([kind, [messages, encode, decode]]) =>
  Object.entries(messages).map(([name, message]) => ({ name: `${kind}: ${name}`, message, encode, decode })),
);

const file = new URL(`../fixtures/wire/protocol-${PROTOCOL_VERSION}.json`, import.meta.url);
const hexOf = ({ message, encode }) => Buffer.from(encode(message)).toString('hex');
const written = Object.fromEntries(samples.map((sample) => [sample.name, hexOf(sample)]));

function storedBytes() {
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  throw new Error(`save this as ${file.pathname}:\n${JSON.stringify(written, null, 2)}`);
}

test('every message has the bytes that this protocol version gave it', () => {
  expect(written).toEqual(storedBytes());
});

test.each(samples)('the stored bytes of $name read as that message', ({ name, message, decode }) => {
  expect(decode(Uint8Array.from(Buffer.from(storedBytes()[name], 'hex')))).toEqual(message);
});
