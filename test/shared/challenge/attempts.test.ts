import { expect, test } from 'vitest';
import { apply } from '../../../shared/challenge/apply.ts';
import { resultsOf } from '../../../shared/challenge/state.ts';
import { readSnapshot } from '../../../shared/challenge/upgrade.ts';
import { summaryOf, viewChallenge, viewRound } from '../../../shared/challenge/view.ts';
import { parseMaze } from '../../../shared/index.ts';
import { limits } from '../../../shared/limits.ts';
import { gradeAlone } from '../../../shared/play/grade.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { seededRandom } from '../../../shared/random.ts';

const MAZE = parseMaze('S....\n...#.\n..G#.\n.###.\n.....');
const [PUZZLE] = makePuzzles({ mode: 'shortest', mazes: 'room', rounds: 1 }, MAZE, seededRandom(1));
const [RIGHT, WRONG] = [
  [0, 1, 2, 7, 12],
  [0, 1, 2, 7, 6, 11, 12],
];

/** A challenge with no server. `drawnBy` has each round's authors: person 1 of the room is Ada, and 2 is Bo. */
function made({ drawnBy = [[], []], names = ['Ada', 'Bo'], ...terms } = {}) {
  const puzzles = drawnBy.map((authors) => ({ ...PUZZLE, authors }));
  const usual = { time: 0, setBy: 'host', seconds: null, closesAt: null, holdBack: false, reopened: false };
  const challenge = { ...usual, puzzles, authors: { Ada: 1, Bo: 2 }, players: [], ...terms };
  const log = (fact, time = challenge.time) => apply(challenge, { fact, time }).refused;
  const join = (name, time) => log({ type: 'join', name, secret: `${name}'s`, roomSecret: name }, time);
  const begin = (player, round, time) => log({ type: 'begin', player, round }, time);
  const answer = (player, round, cells, time, nonce = 1) =>
    log({ type: 'answer', player, round, answer: { ...gradeAlone(PUZZLE, cells), nonce } }, time);
  const play = (player, round, cells) => begin(player, round) ?? answer(player, round, cells);
  const view = (player, time = challenge.time) => viewChallenge(challenge, challenge.players[player - 1], time);
  const review = (player, round, time = challenge.time) =>
    viewRound(challenge, challenge.players[player - 1], round, time);
  const points = (player) => view(player).attempt.results.map((result) => result.points);
  for (const name of names) join(name);
  return { challenge, log, join, begin, answer, play, view, review, points };
}

test('with a clock, speed counts from the beginning of the round, and only for a right answer', () => {
  const { begin, answer, points } = made({ seconds: 10 });
  for (const player of [1, 2]) begin(player, 0, 50_000);
  answer(1, 0, RIGHT, 52_500);
  answer(2, 0, WRONG, 52_500);
  expect([points(1), points(2)]).toEqual([[950], [222]]);
});

test('rounds are played in order, each once, and a retry or a second beginning changes nothing', () => {
  const { begin, answer, points, view, review } = made({ seconds: 10 });
  expect([answer(1, 0, RIGHT), begin(1, 1), view(1).attempt.open]).toEqual(['round-not-open', undefined, null]);
  begin(1, 0, 1000);
  begin(1, 0, 6000);
  expect([view(1).attempt.open.endsAt, review(1, 0), answer(1, 1, RIGHT)]).toEqual([11_000, null, 'round-not-open']);
  expect(view(1).attempt.open.question).not.toHaveProperty('answer');
  expect([answer(1, 0, WRONG), answer(1, 0, WRONG), answer(1, 0, RIGHT, 7000, 2)]).toEqual([
    undefined,
    undefined,
    'already-answered',
  ]);
  expect(points(1)).toEqual([222]);
});

test('of two drafts the one drawn later counts, whichever came last', () => {
  const { log, begin, view } = made({ seconds: 10 });
  begin(1, 0);
  for (const [cells, at] of [
    [RIGHT, 9],
    [WRONG, 8],
  ])
    log({ type: 'draft', player: 1, round: 0, answer: gradeAlone(PUZZLE, cells), at });
  expect(view(1, 11_001).attempt.results).toEqual([{ correct: true, points: 800, mistake: null }]);
});

test('it is open until its closing time, and then nobody joins, begins or answers', () => {
  const { join, begin, answer, play, view } = made({ closesAt: 5000 });
  expect([join('Cy', 4999), play(1, 0, RIGHT), begin(2, 0), view(1).closed]).toEqual([
    undefined,
    undefined,
    undefined,
    false,
  ]);
  expect(view(2).attempt.open.endsAt).toBe(5000);
  expect([join('Di', 5000), begin(1, 1), answer(2, 0, RIGHT)]).toEqual(Array(3).fill('challenge-closed'));
  expect([view(1).closed, view(1).attempt.open, view(2).attempt.results[0].points]).toEqual([true, null, 0]);
});

test('closing early takes effect at once, and closing again does not move the time', () => {
  const { log, view } = made({ closesAt: 5000 });
  log({ type: 'close' }, 1000);
  log({ type: 'close' }, 2000);
  expect(view(1)).toMatchObject({ closed: true, closesAt: 1000 });
});

test('results that are held back show nothing until the closing, and the host is told once they have been out', () => {
  const { challenge, log, play, view, review } = made({ closesAt: 5000, holdBack: true });
  for (const player of [1, 2]) play(player, 0, RIGHT);
  const held = { correct: null, points: null, mistake: null };
  const isOut = (time) => summaryOf('c', challenge, time).answersOut;
  expect([view(1).attempt.results, view(1).standings, isOut(4999)]).toEqual([[held], null, false]);
  expect([review(1, 0), review(1, 0).names]).toEqual([expect.objectContaining({ ...held, reveal: null }), {}]);
  expect(review(1, 0, 5000)).toMatchObject({ points: 800, names: { 1: 'Ada', 2: 'Bo' } });
  log({ type: 'reopen', closesAt: null }, 6000);
  expect([view(1).standings, isOut(6000)]).toEqual([null, true]);
});

test('the standings put the best first, share a rank in a tie, and give a low player no rank', () => {
  const { play, view } = made({ names: ['Ada', 'Bo', 'Cy', 'Di', 'Ed'] });
  for (const [i, cells] of [[0, 1], RIGHT, WRONG, RIGHT].entries()) play(i + 1, 0, cells);
  const seenBy = (player) => view(player).standings.map(({ name, rank }) => `${name} ${rank}`);
  expect(seenBy(5)).toEqual(['Bo 1', 'Di 1', 'Cy 3', 'Ada 4', 'Ed null']);
  expect(seenBy(2)).toEqual(['Bo 1', 'Di 1', 'Cy 3', 'Ada 4']);
});

test("a reveal runs the player's own rat and those of the last 11 who answered", () => {
  const { play, review } = made({ names: Array.from({ length: 16 }, (_, i) => `P${i + 1}`) });
  for (let player = 1; player <= 15; player++) play(player, 0, RIGHT);
  expect(review(2, 0).reveal.runs[0].who).toEqual([2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
});

test('a second join by one token is one player, a removed player leaves nothing, and a full challenge refuses', () => {
  const { challenge, log, join, play, view } = made();
  play(1, 0, RIGHT);
  expect([join('Ada'), log({ type: 'remove', player: 1 }), play(1, 1, RIGHT)]).toEqual([
    undefined,
    undefined,
    'no-person',
  ]);
  expect([view(2).players, challenge.players[0]]).toMatchObject([1, { name: '', answers: [] }]);
  for (let i = 1; i < limits.challengePlayers; i++) join(`P${i}`);
  expect([view(2).players, join('Last')]).toEqual([limits.challengePlayers, 'challenge-full']);
});

test('authors sit out their rounds, first, last or after one that ran out, and earn their average', () => {
  const { challenge, play, begin, answer, view, points } = made({ drawnBy: [[1], [2], [], [1]], seconds: 10 });
  expect([answer(1, 0, RIGHT), begin(1, 0), view(1).attempt.open]).toEqual(['own-maze', undefined, null]);
  expect([1, 2].map((player) => view(player).attempt.ownRounds)).toEqual([[0, 3], [1]]);
  play(1, 1, RIGHT);
  play(1, 2, WRONG);
  expect(points(1)).toEqual([611, 1000, 222, 611]);
  expect(view(1).attempt.results[3]).toEqual({ correct: false, points: 611, mistake: null, own: true });
  begin(2, 0);
  expect([view(2).attempt.results, summaryOf('c', challenge, 0)]).toMatchObject([[], { started: 2, finished: 1 }]);
  begin(2, 2, 20_000);
  expect(view(2).attempt.open.round).toBe(2);
});

test('an author who played on another device has sat the round out for as long as the host links the two', () => {
  const { challenge, log, play, points } = made({ drawnBy: [[1], []], names: ['Phone'] });
  play(1, 0, RIGHT);
  play(1, 1, WRONG);
  log({ type: 'link', player: 1, person: 1 });
  expect([points(1), resultsOf('c', challenge, 0, new Map()).entrants[0].person]).toEqual([[222, 222], 1]);
  log({ type: 'link', player: 1, person: null });
  expect(points(1)).toEqual([800, 222]);
});

test('a round that a link skipped stays sat out after unlinking, since its answer was shown', () => {
  const { log, play, review, points } = made({ drawnBy: [[1], []], names: ['Phone'] });
  log({ type: 'link', player: 1, person: 1 });
  expect(review(1, 0).reveal.answer).toEqual(PUZZLE.answer);
  log({ type: 'link', player: 1, person: null });
  expect([play(1, 0, RIGHT), play(1, 1, WRONG), points(1)]).toEqual(['own-maze', undefined, [222, 222]]);
});

test("a challenge of format 2 counts as the host's, and its authors keep their points", () => {
  const { challenge, log, play } = made({ drawnBy: [[1]], authors: {} });
  play(1, 0, RIGHT);
  log({ type: 'link', player: 1, person: 1 });
  const old = readSnapshot(
    JSON.stringify({ format: 2, challenge: { ...challenge, setBy: undefined, authors: undefined } }),
  );
  const { setBy, entrants } = resultsOf('c', old, 0, new Map([['Bo', 2]]));
  expect([setBy, entrants]).toMatchObject(['host', [{ person: 1, rounds: [{ points: 800 }] }, { person: 2 }]]);
});
