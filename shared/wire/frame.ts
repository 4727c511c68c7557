// A frame as bytes. What changes many times a second is packed by the bit; the rest is JSON.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Stretch } from '../encoding/path-change.ts';
import type { Frame, SolutionView } from '../protocol.ts';
import { BitReader, BitWriter } from './bits.ts';
import { readCursor, readSpans, writeCursor, writeSpans } from './cells.ts';

const SHORTEST_DEFLATED = 160;

export function encodeFrame({ entries, lagging, edits = [], solution, cursors = [], ...rest }: Frame): Uint8Array {
  const out = new BitWriter();
  out.whole(entries, 2);
  out.flag(lagging);
  out.whole(edits.length);
  for (const [value, spans] of edits) {
    out.whole(value, 1);
    writeSpans(out, spans);
  }
  out.flag(solution !== undefined);
  if (solution !== undefined) writeSolution(out, solution);
  out.whole(cursors.length);
  let last = 0;
  for (const [person, cursor] of [...cursors].sort(([a], [b]) => a - b)) {
    out.whole(person - last - 1);
    writeCursor(out, cursor);
    last = person;
  }
  if (out.flag(Object.keys(rest).length > 0)) writeRest(out, rest);
  return out.finish();
}

export function decodeFrame(bytes: Uint8Array): Frame {
  const input = new BitReader(bytes);
  const frame: Frame = { entries: input.whole(2), lagging: input.flag() };
  const edits: Frame['edits'] = input.list(() => [input.whole(1), readSpans(input)]);
  if (edits.length > 0) frame.edits = edits;
  if (input.flag()) frame.solution = readSolution(input);
  let person = 0;
  const cursors: Frame['cursors'] = input.list(() => {
    person += input.whole() + 1;
    return [person, readCursor(input)];
  });
  if (cursors.length > 0) frame.cursors = cursors;
  return input.flag() ? { ...frame, ...readRest(input) } : frame;
}

/** A maze's cells are deflated already, so they go after the JSON as plain bytes. */
function writeRest(out: BitWriter, rest: Partial<Frame>): void {
  const json = strToU8(JSON.stringify({ ...rest, maze: rest.maze && { ...rest.maze, data: undefined } }));
  out.bytes(out.flag(json.length >= SHORTEST_DEFLATED) ? deflateSync(json, { level: 4 }) : json);
  if (rest.maze) out.bytes(strToU8(atob(rest.maze.data), true));
}

function readRest(input: BitReader): Partial<Frame> {
  const rest: Partial<Frame> = JSON.parse(strFromU8(input.flag() ? inflateSync(input.bytes()) : input.bytes()));
  if (rest.maze) rest.maze.data = btoa(strFromU8(input.bytes(), true));
  return rest;
}

function writeSolution(out: BitWriter, solution: SolutionView | null): void {
  out.flag(solution !== null);
  if (!solution) return;
  out.whole(Math.round(solution.ms * 1000), 7);
  out.flag(solution.path !== null);
  if (solution.path === null) {
    out.json(solution.reason);
    return;
  }
  if (out.flag(Number.isInteger(solution.cost))) out.whole(solution.cost, 8);
  else out.json(solution.cost);
  const [first, stretches] = solution.path;
  out.whole(first, 4);
  out.whole(stretches.length);
  for (const stretch of stretches) writeStretch(out, stretch);
}

function readSolution(input: BitReader): SolutionView | null {
  if (!input.flag()) return null;
  const ms = input.whole(7) / 1000;
  if (!input.flag()) return { ms, path: null, reason: input.json() };
  const cost = input.flag() ? input.whole(8) : input.json<number>();
  return { ms, cost, path: [input.whole(4), input.list(() => readStretch(input))] };
}

/** A path mostly zigzags, so a run in the direction of the last but one takes a single bit to name. */
function writeStretch(out: BitWriter, { skip, keep, runs }: Stretch): void {
  out.whole(skip, 4);
  out.whole(keep, 6);
  out.whole(runs.length / 2, 1);
  for (let i = 0; i < runs.length; i += 2) {
    if (i < 4 || !out.flag(runs[i] === runs[i - 4])) out.bits(runs[i], 3);
    out.whole(runs[i + 1] - 1);
  }
}

function readStretch(input: BitReader): Stretch {
  const [skip, keep, count] = [input.whole(4), input.whole(6), input.whole(1)];
  const runs: number[] = [];
  for (let i = 0; i < 2 * count; i += 2)
    runs.push(i >= 4 && input.flag() ? runs[i - 4] : input.bits(3), input.whole() + 1);
  return { skip, keep, runs };
}
