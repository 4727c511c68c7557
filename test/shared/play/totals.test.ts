import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namesakesIn } from '../../../shared/class/namesakes.ts';
import { Maze } from '../../../shared/index.ts';
import { judge } from '../../../shared/play/grade.ts';
import { isMadeUp, madeUpName } from '../../../shared/play/made-up-names.ts';
import { homeworkSheet, raceSheet, readSheet, writeSheet } from '../../../shared/play/mark-sheet.ts';
import { MISSED, SAT_OUT } from '../../../shared/play/points.ts';
import { totalsOf } from '../../../shared/play/totals.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { sheetOfRace, withPeople } from '../../../shared/race/record.ts';
import { seededRandom } from '../../../shared/random.ts';
import { bareRoom } from '../room.ts';

const right = (points = 800) => ({ attempt: {}, correct: true, points });
const wrong = (points) => ({ attempt: {}, correct: false, points });
const person = (id, name, more = {}) => ({
  id,
  name,
  secret: `s${id}`,
  removed: false,
  listed: false,
  number: null,
  ...more,
});
const [ADA, BO] = [person(1, 'Ada'), person(2, 'Bo')];
const listed = (one, number = null) => ({ ...one, listed: true, number, listing: { from: 0 } });

const CLOSED_AT = 1000;
let clock = 0;
const results = (id, count, entrants, more) => {
  return { id, title: '', time: ++clock, setBy: 'host', modes: Array(count).fill('shortest'), entrants, ...more };
};
/** `racers` is each person's rounds, by their id. */
function race(id, racers) {
  const entrants = Object.entries(racers).map(([who, rounds]) => ({ person: Number(who), name: `P${who}`, rounds }));
  return raceSheet(results(id, entrants[0].rounds.length, entrants));
}
/** Each attempt is its browser, its name and its rounds. */
function homework(id, closed, attempts, { count = 2, ...more } = {}) {
  const entrants = attempts.map(([browser, name, rounds, ownRounds], i) => {
    return { player: i + 1, person: null, browser, name, rounds, ownRounds };
  });
  return homeworkSheet(results(id, count, entrants, more), closed ? CLOSED_AT : null);
}
function totals(sheets, people = [ADA, BO], gradebook = {}) {
  const stored = sheets.map((sheet) => ({ ...readSheet(writeSheet(sheet)), deleted: false }));
  return totalsOf(stored, { people, merges: {}, columns: {}, ...gradebook });
}
const marksIn = ({ rows }) => Object.fromEntries(rows.map(({ name, mark, marks }) => [name, [mark, ...marks]]));

test('a round is worth its points without speed, a column is the mean of its rounds, and the mark that of the columns', () => {
  const sheets = [race(1, { 1: [right(1000), wrong(400), MISSED, right(801)] }), race(2, { 1: [right(900)] })];
  expect(totals(sheets).rows).toMatchObject([
    { mark: 81.25, marks: [62.5, 100], each: [2201, 900], points: 3101, right: 3, played: 5 },
  ]);
});

test('a race that was missed is left out, and so are rounds that were sat out or went by before one joined', () => {
  const paid = { ...SAT_OUT, points: 400 };
  const sheets = [race(1, { 1: [null, paid, wrong(400)], 2: [paid, paid, paid] }), race(2, { 1: [right()] })];
  expect(marksIn(totals(sheets))).toEqual({ Ada: [75, 50, 100], Bo: [null, null, null] });
});

test('open homework counts once it is finished, and closed homework as it stands, with missing as 0', () => {
  const people = [ADA, BO, person(3, 'Cy'), person(4, 'Di')].map((one) => listed(one));
  const attempts = [
    ['s1', 'Ada', [right(), wrong(400)]],
    ['s2', 'Bo', [right()]],
    ['s3', 'Cy', [MISSED]],
  ];
  const [open, closed] = [false, true].map((is) => marksIn(totals([homework('c1', is, attempts)], people)));
  expect(open).toEqual({ Ada: [75, 75], Bo: [null, null], Cy: [null, null], Di: [null, null] });
  expect(closed).toEqual({ Ada: [75, 75], Bo: [50, 50], Cy: [0, 'missing'], Di: [0, 'missing'] });
});

test("an author's own round is left out even if they never came to it, and they owe nothing if all are theirs", () => {
  const partly = homework('c1', true, [['s1', 'Ada', [right()], [1]]]);
  const puzzles = [{ authors: [1, 2] }, { authors: [1] }, { authors: [1, 2] }];
  const people = [listed(ADA), listed(BO)];
  expect(marksIn(totals([partly, homework('c2', true, [], { puzzles })], people))).toEqual({
    Ada: [100, 100, null],
    Bo: [0, 'missing', 'missing'],
  });
});

test('with a list every pupil has a row and a guest owes no homework, and with none everyone owes it', () => {
  const sheets = [race(1, { 2: [right()] }), homework('c1', true, [])];
  expect(totals(sheets, [listed(ADA, '007'), BO]).rows).toMatchObject([
    { name: 'Bo', listed: false, number: null, mark: 100 },
    { name: 'Ada', listed: true, number: '007', mark: 0 },
  ]);
  expect(marksIn(totals(sheets))).toEqual({ Bo: [50, 100, 'missing'] });
  expect(totals([], [listed(ADA)]).rows).toMatchObject([{ name: 'Ada', mark: null }]);
});

test('a column that is left out is shown and counts for nothing, and one that is removed is gone', () => {
  const sheets = [race(1, { 1: [wrong(0)] }), race(2, { 1: [right()] }), race(3, { 1: [wrong(80)], 2: [right()] })];
  const { columns, rows } = totals(sheets, [ADA, BO], { columns: { 1: 'left-out', 3: 'removed' } });
  expect(columns.map(({ counted }) => counted)).toEqual([false, true]);
  expect(rows).toMatchObject([{ name: 'Ada', mark: 100, marks: [0, 100], played: 1 }]);
});

test('a row is a person, or a browser and a name, and a second attempt has a row of its own', () => {
  const one = (points) => [wrong(points), wrong(points)];
  const first = homework('c1', false, [['b', 'Bo', one(80)]]);
  const second = homework('c2', false, [
    ['s1', 'ada', one(8)],
    ['s1', 'again', one(400)],
    ['b', 'Bo', one(160)],
    ['b', 'Cy', one(24)],
    ['x', 'Bo', one(0)],
  ]);
  expect(totals([second, first]).rows.map(({ person, name, marks }) => [person, name, ...marks])).toEqual([
    [null, 'again', null, 50],
    [null, 'Bo', 10, 20],
    [null, 'Cy', null, 3],
    [1, 'Ada', null, 1],
    [null, 'Bo', null, 0],
  ]);
});

test('an attempt that never answered takes no row from one that did, merged or not', () => {
  const done = [right(), right()];
  const sheet = homework('c1', true, [
    ['s1', 'Ada', [MISSED]],
    ['x', 'Bo', [MISSED]],
    ['s1', 'Ada', done],
    ['s2', 'Bo', done],
  ]);
  expect(marksIn(totals([sheet], [ADA, BO], { merges: { 'b x Bo': 'p 2' } }))).toEqual({
    Ada: [100, 100],
    Bo: [100, 100],
  });
});

test('merged rows count the first attempt at homework, and each round of a race where it was answered', () => {
  const sheets = [
    race(1, { 1: [right(), MISSED, MISSED], 2: [null, MISSED, wrong(400)] }),
    homework('c1', true, [
      ['x', 'A.', [wrong(80), wrong(80)]],
      ['s1', 'Ada', [right(), right()]],
    ]),
  ];
  const { rows } = totals(sheets, [ADA, BO], { merges: { 'b x A.': 'p 2', 'p 2': 'p 1' } });
  expect(rows).toMatchObject([{ name: 'Ada', marks: [50, 10], merged: [{ id: 'p 2' }, { id: 'b x A.', name: 'A.' }] }]);
});

test('whatever is merged, every entry is in one row, and nobody without work gains any', () => {
  const row = fc.constantFrom('p 1', 'p 2', 'b s1 Ada', 'b x Cy', 'b y Di');
  const sheets = ['s1', 's2', 'x', 'y'].map((browser, i) =>
    homework(`c${i}`, false, [[browser, ['Ada', 'Bo', 'Cy', 'Di'][i], [right(), right()]]]),
  );
  const keepsAll = (merges) => {
    const { rows } = totals(sheets, [ADA, BO], { merges });
    expect(sheets.map((_, column) => rows.filter(({ each }) => each[column] === 1600).length)).toEqual([1, 1, 1, 1]);
  };
  fc.assert(fc.property(fc.dictionary(row, row), keepsAll), { seed: 24 });
});

test('a name that was typed is never replaced by a made-up one, and a nameless onlooker has no row', () => {
  const people = [person(1, 'Brave Brie'), person(2, 'Quiet Edam 2')];
  const onlooker = raceSheet(results(1, 1, [{ person: 2, name: 'Quiet Edam 2', rounds: [MISSED] }]));
  const sheets = [onlooker, homework('c1', false, [['s1', 'Ada', [right()]]])];
  expect(totals(sheets, people).rows.map(({ name }) => name)).toEqual(['Ada']);
  const random = seededRandom(1);
  const madeUp = ['en', 'zh-Hans'].flatMap((language) =>
    Array.from({ length: 200 }, () => madeUpName(language, random)),
  );
  expect([...madeUp, 'Rat 12', 'Brie', 'Ada Brave Brie', '王芳'].filter((name) => !isMadeUp(name))).toEqual([
    'Brie',
    'Ada Brave Brie',
    '王芳',
  ]);
});

test('a removed racer counts once they are let back in', () => {
  const entrant = (id) => ({ person: id, name: '', rounds: [right()] });
  const sheet = sheetOfRace({ ...results(1, 1, [entrant(1)]), removed: [entrant(2)] });
  const names = (bo) => totals([sheet], [ADA, bo]).rows.map(({ name }) => name);
  expect([names({ ...BO, removed: true }), names(BO)]).toEqual([['Ada'], ['Ada', 'Bo']]);
});

test('races of format 1 give one row to each person whose name is theirs alone', () => {
  const people = [ADA, BO, person(3, 'Li'), person(4, 'Li')];
  const old = (id, names) => {
    const entrants = names.map((name) => ({ person: null, name, rounds: [{ ...wrong(400), attempt: null }] }));
    return sheetOfRace(withPeople({ ...results(id, 1, entrants), removed: [] }, people));
  };
  const { rows } = totals([old(1, ['Ada', 'Li', 'Bo', 'Bo', 'Cy']), old(2, ['Li', 'Ada', 'Cy'])], people);
  expect(rows.map(({ name, marks }) => `${name} ${marks}`).sort()).toEqual([
    'Ada 50,50',
    'Bo 50,',
    'Bo 50,',
    'Cy 50,50',
    'Li ,50',
    'Li 50,',
  ]);
});

test('namesakes are offered to the listed pupil, are doubted if they raced each other, and are never merged unasked', () => {
  const names = ['Ada', 'ada 2', '王 芳', '王芳', 'Bo', 'Bo 2', 'Li', 'Li', 'Li', 'Pupil 1', 'Pupil 2'];
  const people = names.map((name, i) => person(i + 1, name, { listed: [4, 7, 8].includes(i + 1) }));
  const sheets = people.map(({ id }) => race(id, { [id]: [right()] }));
  const all = totals([...sheets, race(99, { 5: [right()], 6: [right()] })], people);
  const offered = namesakesIn(all).map(({ into, others, doubtful }) => [into.id, others.map(({ id }) => id), doubtful]);
  expect([all.rows.length, offered.sort()]).toEqual([
    names.length,
    [
      ['p 1', ['p 2'], false],
      ['p 4', ['p 3'], false],
      ['p 5', ['p 6'], true],
    ],
  ]);
});

test('of one round on two devices the first answer counts, and none if either sat it out', () => {
  const sheets = [race(1, { 1: [wrong(400), right()], 2: [right(), SAT_OUT] })];
  expect(totals(sheets, [ADA, BO], { merges: { 'p 2': 'p 1' } }).rows).toMatchObject([{ mark: 50 }]);
});

test('a row that the host merged stays there when its browser later comes into the room as someone else', () => {
  const sheets = [homework('c1', false, [['s1', 'Bo', [right(), right()]]])];
  expect(totals(sheets, [ADA, BO], { merges: { 'b s1 Bo': 'p 2' } }).rows).toMatchObject([{ id: 'p 2', mark: 100 }]);
});

test('a second try that never answered has no row', () => {
  const sheet = homework('c1', true, [
    ['s1', 'Ada', [MISSED]],
    ['s1', 'Ada', [right()]],
  ]);
  expect(totals([sheet]).rows).toMatchObject([{ id: 'p 1', mark: 50 }]);
});

test('homework is owed by those who were listed when it closed, so a later change to the list changes no mark', () => {
  const sheets = [race(1, { 1: [right()], 2: [right()] }), homework('c1', true, [])];
  const late = { ...listed(person(3, 'Cy')), listing: { from: CLOSED_AT + 1 } };
  const [owing, free] = [
    [50, 100, 'missing'],
    [100, 100, null],
  ];
  expect(marksIn(totals(sheets, [ADA, BO, late]))).toEqual({ Ada: owing, Bo: owing, Cy: [0, null, 'missing'] });
  const removed = { ...ADA, listing: { from: 0, to: CLOSED_AT + 1 } };
  expect(marksIn(totals(sheets, [removed, BO, late]))).toEqual({ Ada: owing, Bo: free, Cy: [null, null, null] });
});

test('a host owes no homework, and has no row for a race that they did not answer', () => {
  const sheets = [race(1, { 1: [MISSED], 2: [right()] }), homework('c1', true, [])];
  const hosts = [ADA, BO].map((one) => ({ ...one, hosts: true }));
  expect(marksIn(totals(sheets, hosts))).toEqual({ Bo: [100, 100, null] });
});

test('open homework whose rounds have all run out counts 0', () => {
  expect(marksIn(totals([homework('c1', false, [['s1', 'Ada', [MISSED, MISSED]]])]))).toEqual({ Ada: [0, 0] });
});

test("work under another name in a person's browser is shown as that, and can be separated", () => {
  const sheets = [race(1, { 1: [right()] }), homework('c1', false, [['s1', 'Bo', [MISSED, right()]]])];
  expect(totals(sheets).rows).toMatchObject([{ name: 'Ada', merged: [{ id: 'b s1 Bo', name: 'Bo' }] }]);
  const apart = totals(sheets, [ADA], { merges: { 'b s1 Bo': 'b s1 Bo' } });
  expect(marksIn(apart)).toEqual({ Ada: [100, 100, null], Bo: [50, null, 50] });
});

test('a listed pupil who is merged into another keeps an empty row', () => {
  const sheets = [homework('c1', true, [['s1', 'Ada', [right(), right()]]])];
  const merged = totals(sheets, [listed(ADA), listed(BO)], { merges: { 'p 1': 'p 2' } });
  expect(marksIn(merged)).toEqual({ Ada: [null, null], Bo: [100, 100] });
});

test('a racer who left with no answer missed the race, but one who stayed or answered did not', () => {
  const { state, log } = bareRoom();
  const at = { race: state.seq + 1 };
  const pace = { countdown: 0, example: 0, reveal: 0, podium: 0, grace: 0, outage: null };
  const puzzles = makePuzzles({ mode: 'shortest', mazes: 'room', rounds: 1 }, new Maze(3, 3), seededRandom(1));
  const start = { setBy: 'host', settings: { seconds: null }, pace, puzzles, parsDue: [], rivals: [] };
  log({ type: 'startRace', ...start, seats: [1, 2, 3] });
  log({ type: 'skip', ...at, round: 0, phase: 'countdown' });
  log({ type: 'draft', ...at, round: 0, attempt: judge(puzzles[0], [0, 1, 2, 5, 8]) }, { person: 1 });
  log({ type: 'seats', ...at, arrived: [], departed: [1, 2], steward: null, unattended: false, waiting: false });
  log({ type: 'skip', ...at, round: 0, phase: 'running' });
  const sheet = sheetOfRace(log({ type: 'endRace', ...at }).result);
  expect(marksIn(totals([sheet], [ADA, BO, person(3, 'Cy')]))).toEqual({ Ada: [100, 100], Cy: [0, 0] });
});
