import { expect, test } from 'vitest';
import { apply } from '../../../shared/challenge/apply.ts';
import { answersOf, deadlinesOf } from '../../../shared/challenge/state.ts';
import { entryOf, readEntry, readSnapshot, writeSnapshot } from '../../../shared/challenge/upgrade.ts';
import { MISSED } from '../../../shared/play/points.ts';

const RIGHT = { attempt: { path: [], merit: 1 }, correct: true, points: 800, mistake: null };
const AT = { player: 1, round: 0 };

/** A challenge as version 0.1.0 stored it, with one player, which closes at 100 s. */
function stored({ seconds = null, begunAt = null } = {}) {
  const players = [{ id: 1, name: 'Ada', answers: [], begunAt }];
  const challenge = readSnapshot(
    JSON.stringify({ format: 1, challenge: { time: 0, puzzles: [{}, {}], seconds, closesAt: 100_000, players } }),
  );
  return {
    challenge,
    log: (time, fact) => apply(challenge, { ...readEntry(JSON.stringify(entryOf({ fact }))), time }).refused,
    logOld: (time, fact) => apply(challenge, { ...readEntry(JSON.stringify({ rules: 1, fact })), time }).refused,
    answersAt: (time) => answersOf(challenge, challenge.players[0], time),
  };
}

test('the closing takes a draft up to its last millisecond, and gives no grace', () => {
  const { log, answersAt } = stored({ seconds: 60 });
  log(90_000, { type: 'begin', ...AT });
  expect(log(99_999, { type: 'draft', ...AT, answer: RIGHT, at: 1 })).toBeUndefined();
  expect([answersAt(99_999), answersAt(100_000)]).toEqual([[], [RIGHT]]);
  expect(log(100_000, { type: 'draft', ...AT, answer: MISSED, at: 2 })).toBe('challenge-closed');
  expect(log(100_000, { type: 'answer', ...AT, answer: { ...MISSED, nonce: 1 } })).toBe('challenge-closed');
  expect(answersAt(100_000)).toEqual([RIGHT]);
});

test("a round's own clock gives a second of grace, and its draft is not the next round's", () => {
  const { challenge, log, answersAt } = stored({ seconds: 10 });
  log(0, { type: 'begin', ...AT });
  expect(log(11_000, { type: 'draft', ...AT, answer: RIGHT, at: 1 })).toBeUndefined();
  expect(readSnapshot(writeSnapshot(challenge))).toEqual(challenge);
  expect(log(11_001, { type: 'draft', ...AT, answer: MISSED, at: 2 })).toBe('late');
  log(20_000, { type: 'begin', ...AT, round: 1 });
  expect(answersAt(40_000)).toEqual([RIGHT, MISSED]);
});

test('putting off the closing keeps a round going, and reopening after it does not', () => {
  const { log, answersAt } = stored();
  log(0, { type: 'begin', ...AT });
  log(99_999, { type: 'reopen', closesAt: 200_000 });
  expect(answersAt(150_000)).toEqual([]);
  log(200_000, { type: 'reopen', closesAt: null });
  expect(log(200_001, { type: 'answer', ...AT, answer: { ...RIGHT, nonce: 1 } })).toBe('late');
  expect(answersAt(200_001)).toEqual([MISSED]);
});

test('a round that version 0.1.0 began, in an entry or a snapshot, is still answered after a reopening', () => {
  for (const begunAt of [null, 0]) {
    const { logOld, answersAt } = stored({ begunAt });
    if (begunAt === null) logOld(0, { type: 'begin', ...AT });
    logOld(1000, { type: 'close' });
    logOld(2000, { type: 'rename', player: 1, name: 'Ada L' });
    expect(answersAt(2000)).toEqual([]);
    logOld(3000, { type: 'reopen', closesAt: null });
    expect(logOld(4000, { type: 'answer', ...AT, answer: { ...RIGHT, nonce: 1 } })).toBeUndefined();
    expect(answersAt(4000)).toMatchObject([RIGHT]);
  }
});

test('the results change with no entry when a round runs out, and when the challenge closes', () => {
  const { challenge, log, answersAt } = stored({ seconds: 60 });
  log(1000, { type: 'begin', ...AT });
  const [runsOut, ...later] = deadlinesOf(challenge);
  expect([answersAt(runsOut - 1), answersAt(runsOut), later]).toEqual([[], [MISSED], [100_000]]);
});
