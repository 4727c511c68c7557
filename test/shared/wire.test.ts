import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packMaze } from '../../shared/encoding/pack.ts';
import { diffPaths, patchPath } from '../../shared/encoding/path-change.ts';
import { spansOf } from '../../shared/encoding/spans.ts';
import { generate, Maze, search } from '../../shared/index.ts';
import { decodeBatch, encodeBatch } from '../../shared/wire/batch.ts';
import { BitReader, BitWriter } from '../../shared/wire/bits.ts';
import { decodeDelivery, encodeDelivery } from '../../shared/wire/delivery.ts';
import { decodeFrame, encodeFrame } from '../../shared/wire/frame.ts';

const seeded = { seed: 11, numRuns: 300 };
const plain = (value) => JSON.parse(JSON.stringify(value));
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const spans = fc.array(fc.nat(2048 ** 2), { maxLength: 30 }).map(spansOf);
const cursor = fc.option(fc.tuple(fc.nat(16_384), fc.nat(16_384)));

test('whole numbers of any size come back in any order of the code', () => {
  const numbers = fc.array(fc.tuple(fc.oneof(fc.nat(), fc.integer({ min: 0, max: 2 ** 50 })), fc.nat(31)));
  const property = fc.property(numbers, (pairs) => {
    const out = new BitWriter();
    for (const [value, order] of pairs) out.whole(value, order);
    const input = new BitReader(out.finish());
    expect(pairs.map(([, order]) => [input.whole(order), order])).toEqual(pairs);
  });
  fc.assert(property, seeded);
});

test('a batch comes back as it was sent, and any other bytes give a batch or bad-message', () => {
  const fields = { type: fc.constant('paint'), maze: fc.nat(), stroke: fc.nat(), value: fc.nat(9), spans };
  const paint = fc.record({ ...fields, only: fc.nat(9) }, { requiredKeys: Object.keys(fields) });
  const commands = fc.array(fc.oneof(paint, fc.record({ type: fc.constant('rename'), name: fc.string() })), {
    minLength: 1,
  });
  const numbered = fc
    .tuple(fc.nat(), fc.nat(63), commands)
    .map(([heard, out, commands]) => ({ heard, first: heard + 1 + out, commands }));
  const batch = fc.record({ receipts: fc.nat(9), cursor, numbered }, { requiredKeys: ['receipts'] });
  fc.assert(
    fc.property(batch, (sent) => void expect(decodeBatch(encodeBatch(sent))).toEqual(plain(sent))),
    seeded,
  );
  for (const bytes of fc.sample(fc.uint8Array(), { seed: 3, numRuns: 3000 })) {
    try {
      decodeBatch(bytes);
    } catch (error) {
      expect(error.code).toBe('bad-message');
    }
  }
});

test('a delivery comes back as it was sent', () => {
  const runs = fc.array(fc.tuple(fc.nat(7), fc.integer({ min: 1, max: 3000 }))).map((pairs) => pairs.flat());
  const path = fc.tuple(fc.nat(), fc.array(fc.record({ skip: fc.nat(), keep: fc.nat(), runs })));
  const ms = fc.nat(1e6).map((micros) => micros / 1000);
  const news = some({
    edits: fc.array(fc.tuple(fc.nat(9), spans), { minLength: 1 }),
    solution: fc.oneof(
      fc.constant(null),
      fc.record({ ms, path, cost: fc.oneof(fc.nat(), fc.constant(7 * Math.SQRT2)) }),
      fc.record({ ms, path: fc.constant(null), reason: fc.constant('unreachable') }),
    ),
    cursors: fc.array(cursor, { minLength: 1 }).map((all) => all.map((at, i) => [1 + i * i, at])),
    people: fc.array(fc.tuple(fc.nat(), fc.string({ unit: 'grapheme' }), fc.constant('player'))),
    maze: fc.nat(99).map((seed) => ({ id: seed, ...packMaze(generate({ rows: 9, cols: 2 + seed, seed })) })),
  });
  const heads = some({ done: fc.nat(), pace: fc.nat(400), now: fc.nat(), refusals: fc.constant([[3, 'locked']]) });
  const property = fc.property(heads, fc.boolean(), fc.nat(), news, (head, flag, entries, rest) => {
    const frame = { entries, lagging: flag, ...rest };
    const back = decodeDelivery(encodeDelivery({ ...head, wantsReceipt: flag }, encodeFrame(frame)));
    expect([back.head, decodeFrame(back.body)]).toEqual(plain([{ ...head, wantsReceipt: flag }, frame]));
  });
  fc.assert(property, seeded);
});

test('two detours far apart are sent without the path between them', () => {
  const maze = new Maze(3, 900, { start: [1, 0], goals: [[1, 899]] });
  const before = search(maze).path;
  const after = Int32Array.from([
    ...before.subarray(0, 11),
    10,
    11,
    ...before.subarray(11, 881),
    880,
    881,
    ...before.subarray(881),
  ]);
  const change = diffPaths(before, after, 900);
  expect(patchPath(before, change, 900)).toEqual(after);
  expect(change[1].map(({ keep, runs }) => [keep, runs.length / 2])).toEqual([
    [10, 3],
    [869, 3],
    [18, 0],
  ]);
});
