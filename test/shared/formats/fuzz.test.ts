import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  MazeFormatError,
  parseMaze,
  parsePath,
  parseScenarios,
  writeFormats,
  writers,
} from '../../../shared/formats/index.ts';
import { below, seededRandom } from '../../../shared/random.ts';
import { diagnose } from '../../../shared/solvers/diagnose.ts';
import { fixture, refusal } from './samples.ts';

const maze = parseMaze(fixture('thin-walls.txt'));
const seeds = [
  ...readdirSync('test/fixtures/mazes/typed').map(fixture),
  ...readdirSync('test/fixtures/mazes/kinds').map((name) => fixture(`../kinds/${name}`)),
  ...writeFormats.map((format) => Buffer.from(writers[format].write(maze))),
  ...[
    '(0,0)->(1,0)->(2,0)',
    '0 0\n1 0',
    'down right',
    'Goal at (3,5):\nE SE S',
    'No path',
    'version 1\n0 a.map 5 5 1 1 2 2 1.4',
    ' _ _\n|_  |\n|_ _|',
  ].map((text) => Buffer.from(text)),
];
const pieces = [...'01 \n\t,;#.SG+-|_o[]{}()"\'/*9█%@AP=🐭', '99999', '\n\n', '-1', 'null', 'start=(1,1)', '\n1 2'].map(
  (text) => Buffer.from(text),
);

function mutate(random, bytes) {
  const pick = (list) => list[below(random, list.length)];
  const at = below(random, bytes.length + 1);
  const insert = pick([
    pick(pieces),
    pick(pieces),
    [below(random, 256)],
    [],
    pick(seeds).subarray(below(random, 40), 60),
  ]);
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(insert), bytes.subarray(at + pick([0, 0, 1, 1, 7, 1e6]))]);
}

const withLegend = (bytes) => parseMaze(bytes, { legend: { wall: ['q', 0], open: 'z', start: [50, '🐭'], cost: 9 } });
const judged = (bytes) => diagnose(maze, bytes, { reread: 'legal' });

test.each([parseMaze, withLegend, parsePath, judged, parseScenarios])(
  '%o gives a result or a format error for any input',
  (parse) => {
    const random = seededRandom(11);
    const faults = [];
    let read = 0;
    for (let run = 0; run < Number(process.env.FUZZ_RUNS ?? 15_000); run++) {
      let bytes = seeds[run % seeds.length];
      for (let edits = below(random, 5); edits >= 0; edits--) bytes = mutate(random, bytes);
      const outcome = refusal(() => parse(bytes));
      if (outcome.read) read++;
      else if (!(outcome instanceof MazeFormatError)) faults.push([bytes.toString(), outcome.stack]);
    }
    expect(faults.slice(0, 3)).toEqual([]);
    expect(read).toBeGreaterThan(0);
  },
);
