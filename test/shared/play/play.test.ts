import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { parseMaze } from '../../../shared/index.ts';
import { csvOf } from '../../../shared/play/csv.ts';
import { grade, gradeAlone, judge, mistakeOf } from '../../../shared/play/grade.ts';
import { MISSED, playableBy, SAT_OUT, tally, withOwnRoundsPaid, withSpeed } from '../../../shared/play/points.ts';
import { placedAmong, ranked, winnersOf } from '../../../shared/play/rank.ts';
import { reportOf } from '../../../shared/play/report.ts';
import { standingsOf } from '../../../shared/play/results.ts';
import { revealOf } from '../../../shared/play/reveal.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { seededRandom } from '../../../shared/random.ts';

// Cells 0 to 4, 5 to 9, and so on. The cheapest paths cost 4.
const MAZE = parseMaze('S....\n...#.\n..G#.\n.###.\n.....');
const puzzleOf = (options) => makePuzzles({ mazes: 'room', rounds: 1, ...options }, MAZE, seededRandom(1))[0];
const [BEST, ALSO_BEST, LONGER] = [
  [0, 5, 10, 11, 12],
  [0, 1, 2, 7, 12],
  [0, 1, 2, 7, 6, 11, 12],
];
const right = (points = 800) => ({ attempt: null, correct: true, points });
const wrong = (points) => ({ attempt: null, correct: false, points });
const rowsOf = (...points) => points.map((one, place) => ({ points: one, place }));

test('an answer is graded the same alone as among others', () => {
  const puzzle = puzzleOf({ mode: 'shortest' });
  const answers = [BEST, ALSO_BEST, LONGER, [0, 1, 2], [0]];
  const together = grade(puzzle, [...answers.map((cells) => judge(puzzle, cells, true)), null]);
  expect(together.map(({ points }) => points)).toEqual([800, 800, 222, 250, 0, 0]);
  expect(together.map(({ correct }) => correct)).toEqual([true, true, false, false, false, false]);
  expect(answers.map((cells) => gradeAlone(puzzle, cells))).toMatchObject(together.slice(0, -1));
});

test('only a draft may be unfinished, and no answer may cross a wall', () => {
  const puzzle = puzzleOf({ mode: 'shortest' });
  expect(() => judge(puzzle, [0, 1])).toThrow(expect.objectContaining({ code: 'path-unfinished' }));
  expect(() => gradeAlone(puzzle, [0, 1, 2, 3, 8])).toThrow(expect.objectContaining({ code: 'path-illegal' }));
});

test('a mistake is named for a wrong answer and for none, and a stored one is kept', () => {
  const puzzle = puzzleOf({ mode: 'rat', solver: 'bfs' });
  expect([BEST, ALSO_BEST, [0, 5]].map((cells) => gradeAlone(puzzle, cells).mistake)).toEqual([
    null,
    'other-order',
    'unfinished',
  ]);
  const stored = { ...gradeAlone(puzzle, ALSO_BEST), mistake: 'other' };
  expect([MISSED, SAT_OUT, stored].map((round) => mistakeOf(puzzle, round))).toEqual(['unfinished', null, 'other']);
});

test('the same walls in any order are one answer at a reveal', () => {
  const puzzle = { ...puzzleOf({ mode: 'shortest' }), mode: 'detour', walls: 2 };
  const rats = [[1, 3], [3, 1], [1]].map((walls, person) => ({ person, attempt: judge(puzzle, walls) }));
  expect(revealOf(puzzle, rats).runs.map(({ who }) => who)).toEqual([[0, 1], [2]]);
});

test('speed adds up to 200 to a right answer, and nothing to a wrong or a late one', () => {
  expect([0, 2500, 10_000, 10_900, Infinity].map((ms) => withSpeed(right(), ms, 10_000).points)).toEqual([
    1000, 950, 800, 800, 800,
  ]);
  expect(withSpeed(wrong(300), 0, 10_000)).toEqual(wrong(300));
});

test("a round on one's own maze earns the average of those played, and counts as neither played nor right", () => {
  const rounds = withOwnRoundsPaid([SAT_OUT, null, right(901), { ...SAT_OUT, points: 5 }, MISSED]);
  expect(rounds.map((round) => round?.points)).toEqual([451, undefined, 901, 451, 0]);
  expect(tally(rounds)).toEqual({ points: 1803, right: 1, played: 2 });
  expect(withOwnRoundsPaid([SAT_OUT])).toEqual([SAT_OUT]);
});

test('a puzzle loses its authors only if everyone is one of them', () => {
  const authorsAmong = (people) => playableBy({ authors: [1, 2, 3] }, people).authors;
  expect([[1, 2], [1, 4], []].map(authorsAmong)).toEqual([undefined, [1, 2, 3], [1, 2, 3]]);
});

test('a rank is one more than the number of people ahead, the best come first, and ties keep their order', () => {
  const property = fc.property(fc.array(fc.nat(4), { maxLength: 12 }), (points) => {
    const rows = ranked(rowsOf(...points));
    expect(rows.map(({ rank }) => rank)).toEqual(rows.map((row) => 1 + points.filter((p) => p > row.points).length));
    expect(rows).toEqual([...rows].sort((a, b) => b.points - a.points || a.place - b.place));
    expect(rows).toHaveLength(points.length);
  });
  fc.assert(property, { seed: 1 });
  const entrants = [{ rounds: [wrong(10), null] }, { rounds: [right(), wrong(5)] }];
  expect(standingsOf(entrants)).toMatchObject([
    { rank: 1, points: 805 },
    { rank: 2, points: 10 },
  ]);
});

test('a tie has several winners, and there are none if nobody scored', () => {
  const winners = (...points) => winnersOf(ranked(rowsOf(...points))).map(({ place }) => place);
  expect([winners(5, 9, 9), winners(0, 0), winners(0, 1)]).toEqual([[1, 2], [], [1]]);
});

test('nobody is placed who scored nothing, came last off the podium, or is in the lower half of a class', () => {
  const placed = (...points) => {
    const rows = ranked(rowsOf(...points));
    return rows.filter(placedAmong(rows)).length;
  };
  const aClass = Array.from({ length: 20 }, (_, i) => i + 1);
  expect([
    placed(3, 2, 1),
    placed(3, 2, 0),
    placed(4, 3, 2, 1),
    placed(7, 6, 5, 4, 3, 2, 1),
    placed(...aClass),
  ]).toEqual([3, 2, 3, 5, 10]);
});

test('a report groups equal answers, the commonest first, lists authors apart, and keeps browsers to itself', () => {
  const puzzle = puzzleOf({ mode: 'shortest' });
  const graded = (cells) => grade(puzzle, [judge(puzzle, cells)])[0];
  const given = [graded(BEST), graded(LONGER), graded(LONGER), { ...SAT_OUT, points: 70 }, null, MISSED];
  const entrants = given.map((round, i) => ({ person: i + 1, browser: 'secret', name: `P${i}`, rounds: [round] }));
  const report = reportOf({
    id: 3,
    title: '',
    time: 9,
    setBy: 'player',
    modes: ['shortest'],
    puzzles: [puzzle],
    entrants,
  });
  expect(report.rounds[0].groups.map(({ who, mistake }) => [who, mistake])).toEqual([
    [[1, 222, 2, 222], 'other'],
    [[0, 800], null],
    [[5, 0], 'unfinished'],
  ]);
  expect([report.setBy, report.rounds[0].authors]).toEqual(['player', [3, 70]]);
  expect(report.people.map(({ played }) => played)).toEqual([1, 1, 1, 0, 0, 1]);
  expect(JSON.stringify(report)).not.toContain('secret');
});

test('scores open in Excel with Chinese names, and no name becomes a formula or two cells', () => {
  const names = ['王小明', '=1+1', '＝1+1', '-2', '@x', 'a,"b";=c'];
  const csv = csvOf(
    ['名次', '名字', '1', '2'],
    names.map((name) => [null, name, undefined, 900]),
  );
  expect([...Buffer.from(csv).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = Papa.parse(csv.trim(), { delimiter: ',' }).data;
  expect(rows[1]).toEqual(['', '王小明', '', '900']);
  expect(rows.slice(2).map((row) => row[1])).toEqual(["'=1+1", "'＝1+1", "'-2", "'@x", 'a,"b";=c']);
});
