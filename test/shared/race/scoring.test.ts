import { expect, test } from 'vitest';
import { parseMaze } from '../../../shared/index.ts';
import { parOf } from '../../../shared/play/grade.ts';
import { raceSettings } from '../../../shared/play/settings.ts';
import { check } from '../../../shared/protocol.ts';
import { gameOf } from '../../../shared/puzzles/games.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { cellsOf } from '../../../shared/puzzles/puzzle.ts';
import { showsExample } from '../../../shared/race/phases.ts';
import { readRecord, summaryOf, viewResult, writeRecord } from '../../../shared/race/record.ts';
import { seededRandom } from '../../../shared/random.ts';
import { apply } from '../../../shared/room/apply.ts';
import { stateFrom, writeSnapshot } from '../../../shared/room/snapshot.ts';
import { readEntry, readSnapshot } from '../../../shared/room/upgrade.ts';
import { viewProgress, viewRace } from '../../../shared/room/view.ts';
import { bareRoom } from '../room.ts';

// Cells 0 to 4, 5 to 9, and so on. The cheapest paths cost 4, and the way round the block costs 8.
const MAZE = parseMaze('S....\n...#.\n..G#.\n.###.\n.....');
const RING = parseMaze('S...G\n.#.#.\n.....\n.###.\n.....');

/** A round of 10 s that starts at time 0, with three racers. */
function round(maze, options, { outage = null, parsDue = [], authors, ...more } = {}) {
  const { state, log } = bareRoom(maze);
  const settings = check(raceSettings, { mazes: 'room', rounds: 1, seconds: 10, ...options });
  const puzzles = makePuzzles(settings, maze, seededRandom(1)).map((puzzle) => ({ ...puzzle, authors }));
  log({
    type: 'startRace',
    setBy: 'player',
    settings,
    puzzles,
    seats: [1, 2, 3],
    pace: { countdown: 0, example: 0, reveal: 5000, podium: 5000, grace: 1000, outage },
    parsDue,
    rivals: [],
    ...more,
  });
  const at = { race: state.race.id, round: 0 };
  log({ type: 'deadline', ...at, phase: 'countdown' });
  const judge = gameOf(puzzles[0].mode).judge(puzzles[0], maze);
  const answer = (type) => (person, cells, time) =>
    log({ type, ...at, attempt: judge(cells, type === 'draft') }, { person, time });
  const close = (time = 11_000) => log({ type: 'deadline', ...at, phase: 'running' }, { time });
  const points = () => state.race.seats.map(({ rounds }) => rounds[0].points);
  return { state, log, at, submit: answer('submit'), draft: answer('draft'), close, points };
}

test('any cheapest path earns 800, and up to 200 for speed; a dearer one at most 500', () => {
  const { submit, points, state } = round(MAZE, { mode: 'shortest' });
  submit(1, [0, 5, 10, 11, 12], 0);
  submit(2, [0, 1, 2, 7, 12], 7500);
  submit(3, [0, 1, 2, 7, 6, 11, 12], 0);
  expect(points()).toEqual([1000, 850, Math.floor(500 * (4 / 6) ** 2)]);
  expect(state.race.reveal.runs.map(({ who }) => who)).toEqual([[1], [2], [3]]);
});

test('at the deadline a draft counts as it stands, and an answer after it is late', () => {
  const { draft, submit, close, points, state } = round(MAZE, { mode: 'shortest' });
  draft(1, [0, 1, 2], 1000);
  draft(2, [0, 1, 2, 7, 12], 1000);
  expect(close(10_999)).toEqual({});
  expect(submit(3, [0, 1, 2, 7, 12], 11_001)).toEqual({ refused: 'late' });
  close(11_001);
  expect(points()).toEqual([250, 800, 0]);
  expect([close(20_000), state.race.phase, state.race.seats[0].rounds.length]).toEqual([{}, 'reveal', 1]);
});

test('while a round waits for its racers its clock stands still, and answers keep their points for speed', () => {
  const { log, at, submit, close, points, state } = round(MAZE, { mode: 'shortest' }, { outage: 2000 });
  const attend = (waiting, time, departed = []) =>
    log({ type: 'seats', race: at.race, arrived: [], departed, steward: null, unattended: false, waiting }, { time });
  submit(1, [0, 1, 2, 7, 12], 1000);
  attend(false, 1500, [3]);
  expect(attend(true, 2000)).toEqual({ race: 'phase' });
  expect([close(30_000), viewRace(state).endsAt]).toEqual([{}, null]);
  submit(2, [0, 1, 2, 7, 12], 40_000);
  attend(false, 40_010);
  expect(viewRace(state)).toMatchObject({ phase: 'running', waiting: false, endsAt: 48_010 });
  submit(3, [0, 1, 2, 7, 12], 41_010);
  expect(points()).toEqual([980, 960, 940]);
});

test('a round that begins to wait in its last moments has 5 s left afterwards', () => {
  const { log, at, state } = round(MAZE, { mode: 'shortest' });
  const seats = { type: 'seats', race: at.race, arrived: [], departed: [], steward: null, unattended: false };
  log({ ...seats, waiting: true }, { time: 10_500 });
  log({ ...seats, waiting: false }, { time: 60_000 });
  expect(viewRace(state).endsAt).toBe(65_000);
});

test('for one second after the deadline an answer counts, with nothing for speed', () => {
  const { submit, close, points } = round(MAZE, { mode: 'shortest' });
  submit(1, [0, 1, 2, 7, 12], 10_050);
  submit(2, [0, 1, 2, 7, 12], 11_000);
  close();
  expect(points()).toEqual([800, 800, 0]);
});

test('after an outage the round goes on with the time that it had left, and 5 s at least', () => {
  const { log, at, submit, close, points, state } = round(MAZE, { mode: 'shortest' }, { outage: 2000 });
  submit(1, [0, 1, 2, 7, 12], 2000);
  expect([close(62_000), state.race.phase, state.race.endsAt]).toEqual([{ race: 'phase' }, 'running', 70_000]);
  submit(2, [0, 1, 2, 7, 12], 63_000);
  for (const time of [65_000, 67_000, 69_000]) log({ type: 'pulse', ...at }, { time });
  expect(state.race.endsAt).toBe(70_000);
  submit(3, [0, 1, 2, 7, 12], 200_000);
  expect(points()).toEqual([960, 940, 900]);
});

test('a round that ends before its par is found takes no more answers, and is revealed with the par', () => {
  const { log, at, submit, state } = round(RING, { mode: 'detour' }, { parsDue: [0] });
  submit(1, [2], 0);
  log({ type: 'skip', ...at, phase: 'running' });
  expect([state.race.phase, submit(2, [2], 0)]).toEqual(['running', { refused: 'late' }]);
  const par = { type: 'par', ...at, par: parOf(state.race.puzzles[0]) };
  expect([log(par), log(par), state.race.phase]).toEqual([{ race: 'phase' }, {}, 'reveal']);
  expect(state.race.seats[0].rounds).toMatchObject([{ correct: false, points: Math.floor((800 * 4) / 12) }]);
});

test('a lane shows how much is drawn, and is the same for a right start and a wrong one', () => {
  const { draft, submit, state } = round(RING, { mode: 'shortest' });
  expect([draft(1, [0, 1, 2], 0), draft(1, [0, 1, 2, 3], 0)]).toEqual([{ race: 'progress' }, {}]);
  draft(2, [0, 5, 10, 15], 0);
  submit(3, [0, 1, 2, 3, 4], 0);
  expect(viewProgress(state)).toEqual([1, 3, '11+']);
});

test('the record has each puzzle and answer, and is written again after each change on the podium', () => {
  const { log, at, submit, draft, close } = round(MAZE, { mode: 'shortest' }, { outage: 60_000 });
  submit(1, [0, 1, 2, 7, 12], 0);
  draft(2, [0, 5], 0);
  close();
  const records = [
    { type: 'endRace', ...at },
    { type: 'renamePerson', person: 2, name: 'Bob' },
    { type: 'removePerson', person: 1 },
    { type: 'restorePerson', person: 1 },
  ].map((fact) => log(fact).result);
  const [{ puzzles, entrants, setBy }] = records;
  expect(setBy).toBe('player');
  const given = entrants.map(({ rounds: [{ attempt }] }) => attempt && cellsOf(attempt, puzzles[0]));
  expect(given).toEqual([[0, 1, 2, 7, 12], [0, 5], null]);
  const names = records.map((record) => record.entrants.map(({ name }) => name).join(' '));
  expect(names).toEqual(['Ada Bo Cy', 'Ada Bob Cy', 'Bob Cy', 'Bob Cy Ada']);
  expect([records.map(({ worth }) => worth), viewResult(records[3], 'host').racers[0].points]).toEqual([
    [3, 4, 5, 6],
    1000,
  ]);
  const namesWith = (isBack) => readRecord(writeRecord(records[2]), isBack).entrants.map(({ name }) => name);
  expect([namesWith(() => false), namesWith((person) => person === 1)].map(String)).toEqual(['Bob,Cy', 'Ada,Bob,Cy']);
});

test('entries of version 1 keep their meaning: namesakes, a race started with the pen, no grace, a final record', () => {
  const { state, log } = bareRoom(MAZE);
  const old = (fact, options) => log(readEntry(JSON.stringify({ rules: 1, fact })).fact, options);
  old({ type: 'join', secret: 'twin', name: 'Ada' });
  old({ type: 'rename', name: 'Ada' }, { person: 2 });
  expect(Object.values(state.people).map(({ name }) => name)).toEqual(['Ada', 'Ada', 'Cy', 'Ada']);
  old({ type: 'setAccess', locked: true, pen: 1 });
  const { settings, puzzles } = round(MAZE, { mode: 'shortest' }).state.race;
  const pace = { countdown: 0, example: 0, reveal: 0, podium: 0 };
  old({ type: 'startRace', settings, puzzles, pace, seats: [1] }, { person: 1 });
  old({ type: 'deadline', race: state.race.id, round: 0, phase: 'countdown' });
  old({ type: 'deadline', race: state.race.id, round: 0, phase: 'running' }, { time: 10_000 });
  expect(state.race.phase).toBe('reveal');
  expect(old({ type: 'endRace', race: state.race.id }).result).toMatchObject({
    setBy: 'host',
    entrants: [{ person: 1 }],
  });
  expect(old({ type: 'removePerson', person: 1 }).result).toBeUndefined();
});

const ONE_SET = { items: [], revision: 0 };

test('a snapshot of format 2, taken at a reveal, opens with its points and goes on', () => {
  const { submit, close, state, at } = round(MAZE, { mode: 'shortest', rounds: 2 });
  submit(1, [0, 1, 2, 7, 12], 0);
  close();
  const { id, time, settings, puzzles, phase, startedAt, endsAt, paused, reveal, seats } = state.race;
  const race = { id, time, settings, puzzles, round: 0, phase, startedAt, endsAt, paused };
  race.pace = { countdown: 0, example: 0, reveal: 5000, podium: 5000 };
  race.reveal = { answer: reveal.answer, cost: reveal.cost, heat: [0, 1] };
  race.seats = seats.map((seat) => ({ ...seat, rounds: seat.rounds.map(({ attempt: _, ...verdict }) => verdict) }));
  const old = stateFrom(
    readSnapshot(JSON.stringify({ ...JSON.parse(writeSnapshot(state)), format: 2, set: ONE_SET, race })),
    state.seq,
  );
  expect(viewRace(old)).toMatchObject({ scores: '1,1000,1000,1;2,0,0,0;3,0,0,0', reveal: { runs: [] } });
  const next = (fact) => apply(old, { seq: old.seq + 1, time: 99_000, fact });
  next({ type: 'skip', ...at, phase: 'reveal' });
  for (const phase of ['countdown', 'running']) next({ type: 'skip', ...at, round: 1, phase });
  expect(next({ type: 'endRace', ...at }).result.entrants[0].rounds).toEqual([
    { attempt: null, correct: true, points: 1000 },
    { attempt: null, correct: false, points: 0 },
  ]);
});

test("in rat only the solver's own path is right, and another earns by how long it kept to it", () => {
  const { submit, points } = round(MAZE, { mode: 'rat', solver: 'bfs' });
  submit(1, [0, 5, 10, 11, 12], 5000);
  submit(2, [0, 5, 6, 11, 12], 0);
  submit(3, [0, 1, 2, 7, 12], 0);
  expect(points()).toEqual([900, 125, 0]);
});

test('in detour with no par, as in old races, points go by the length added against the best, and sealing the maze is refused', () => {
  const { submit, points, state } = round(RING, { mode: 'detour' });
  expect(() => submit(1, [1, 5])).toThrow('no path');
  expect(() => submit(1, [4])).toThrow('not on the start or a goal');
  expect(() => submit(1, [1, 2, 3, 7, 11, 12, 13])).toThrow('more walls');
  submit(1, [2, 12], 5000);
  submit(2, [2], 0);
  submit(3, [22], 0);
  expect([points(), state.race.reveal.walls, state.race.reveal.cost]).toEqual([[900, 400, 0], [2, 12], 12]);
});

test('a round does not wait for someone who has gone, nor end with nobody having answered', () => {
  const { log, at, submit, state } = round(MAZE, { mode: 'shortest' });
  log({ type: 'seats', ...at, arrived: [], departed: [1, 2, 3] });
  expect(state.race.phase).toBe('running');
  log({ type: 'seats', ...at, arrived: [1, 2], departed: [] });
  submit(1, [0, 5, 10, 11, 12], 0);
  expect(state.race.phase).toBe('running');
  log({ type: 'seats', ...at, arrived: [], departed: [2] });
  expect(state.race.phase).toBe('reveal');
});

test('with no clock, the points for speed run out after a minute', () => {
  const { submit, points } = round(MAZE, { mode: 'shortest', seconds: null });
  for (const [person, time] of [15_000, 45_000, 90_000].entries()) submit(person + 1, [0, 1, 2, 7, 12], time);
  expect(points()).toEqual([950, 850, 800]);
});

test('a new round starts clean, ignores a skip meant for the last, and seats a latecomer', () => {
  const { log, at, submit, close, state } = round(MAZE, { mode: 'shortest', rounds: 2 });
  submit(1, [0, 1, 2, 7, 12], 0);
  submit(2, [0, 1, 2, 7, 12], 0);
  close();
  log({ type: 'skip', ...at, phase: 'reveal' });
  expect(log({ type: 'skip', ...at, phase: 'countdown' })).toEqual({});
  log({ type: 'join', secret: 'Di', name: 'Di' });
  log({ type: 'seats', ...at, arrived: [4], departed: [] });
  expect(state.race.seats.map(({ attempt }) => attempt)).toEqual([null, null, null, null]);
  const { modes, racers } = viewResult(log({ type: 'endRace', ...at }).result, 'host');
  expect([modes, racers.map(({ rank }) => rank), racers[3].rounds]).toEqual([['shortest'], [1, 1, 3, 3], [null]]);
});

test('a paused race waits at the reveal, and goes on 2 s after it is resumed', () => {
  const { log, at, close, state } = round(MAZE, { mode: 'shortest' });
  log({ type: 'pauseRace', ...at, paused: true });
  close();
  expect([state.race.phase, state.race.endsAt]).toEqual(['reveal', null]);
  log({ type: 'pauseRace', ...at, paused: false }, { time: 50_000 });
  expect(state.race.endsAt).toBe(52_000);
});

test('only the first round on each solver has an example', () => {
  const puzzles = ['dfs', undefined, 'bfs', 'dfs'].map((solver) => (solver ? { solver } : {}));
  expect(puzzles.map((_, round) => showsExample({ puzzles, round }))).toEqual([true, false, true, false]);
});

test('authors sit their maze out, unless that leaves nobody who is here', () => {
  const some = round(MAZE, { mode: 'shortest' }, { authors: [1, 2] });
  expect(some.submit(1, [0, 1, 2, 7, 12], 0)).toEqual({ refused: 'own-maze' });
  some.submit(3, [0, 1, 2, 7, 12], 0);
  expect(some.state.race.seats.map(({ rounds }) => rounds[0].own)).toEqual([true, true, undefined]);

  const all = round(MAZE, { mode: 'shortest' }, { authors: [1, 2, 3] });
  for (const person of [1, 2, 3]) all.submit(person, [0, 1, 2, 7, 12], 0);
  expect([all.points(), viewRace(all.state).puzzle.authors]).toEqual([[1000, 1000, 1000], undefined]);
});

test('authors play once the only other racer has gone', () => {
  const { state, log, at, submit } = round(MAZE, { mode: 'shortest' }, { authors: [1, 2] });
  state.race.puzzles.push(state.race.puzzles[0]);
  submit(3, [0, 1, 2, 7, 12], 0);
  log({ type: 'seats', ...at, arrived: [], departed: [3] });
  log({ type: 'skip', ...at, phase: 'reveal' });
  log({ type: 'skip', ...at, round: 1, phase: 'countdown' });
  expect(state.race.puzzles.map(({ authors }) => authors)).toEqual([[1, 2], undefined]);
});

test("in a race that an older version started, all the authors still sit out, and it counts as the host's", () => {
  const { setBy, authorsAlwaysOut } = readEntry(JSON.stringify({ rules: 2, fact: { type: 'startRace' } })).fact;
  const { submit, state } = round(MAZE, { mode: 'shortest' }, { authors: [1, 2, 3], setBy, authorsAlwaysOut });
  expect([submit(1, [0, 1, 2, 7, 12], 0), state.race.setBy]).toEqual([{ refused: 'own-maze' }, 'host']);
});

test("a record of format 1 keeps its points and answers, counts as the host's, and shows a player only their own row", () => {
  const [right, wrong] = [
    { correct: true, points: 900 },
    { correct: false, points: 40 },
  ];
  const attempt = { path: [0, 1], merit: 1 };
  const racers = [
    { person: 2, name: 'Bo', rank: 1, points: 940, rounds: [wrong, right], answers: [null, attempt] },
    { name: 'Ada', rank: 2, points: 40, rounds: [null, wrong] },
  ];
  const results = readRecord(JSON.stringify({ id: 7, time: 5, modes: ['rat', 'rat'], racers }), () => true);
  expect([results.setBy, results.entrants[0].rounds[1]]).toEqual(['host', { ...right, attempt }]);
  expect(viewResult(results, 'host').racers).toEqual(racers.map(({ answers: _, ...racer }) => racer));
  expect([2, 0].map((viewer) => viewResult(results, viewer).racers.map(({ name }) => name))).toEqual([['Bo'], []]);
  expect(summaryOf(results)).toMatchObject({ racers: 2, winners: 1, winner: 'Bo', winnerPerson: 2 });
  expect(() => readRecord('{"format":3}', () => true)).toThrow('newer version');
});

/** The second round is running, and only Ada answered the first. */
function secondRound() {
  const race = round(MAZE, { mode: 'shortest' });
  const { state, log, at, submit, close } = race;
  state.race.puzzles.push(state.race.puzzles[0]);
  submit(1, [0, 1, 2, 7, 12], 0);
  close();
  log({ type: 'skip', ...at, phase: 'reveal' });
  log({ type: 'skip', ...at, round: 1, phase: 'countdown' });
  return race;
}

test('an answer to the last round that arrives in this one is late, and does not count for this one', () => {
  const { state, submit } = secondRound();
  expect([submit(2, [0, 1, 2, 7, 12], 12_000), state.race.seats[1].attempt]).toEqual([{ refused: 'late' }, null]);
});

test('someone who stands aside keeps their seat and points only if they have played', () => {
  const { state, log, at } = secondRound();
  for (const person of [1, 2]) log({ type: 'standAside', ...at }, { by: { person, role: 'host', links: 0 } });
  expect(viewRace(state).scores).toBe('1,1000,1000,1;3,0,0,0');
});

test('a snapshot of format 4 keeps the answers of racers who are seated and who were removed', () => {
  const { state, log } = secondRound();
  log({ type: 'removePerson', person: 1 });
  const apart = ({ rounds, ...seat }) => ({
    ...seat,
    rounds: rounds.map(({ attempt: _, ...verdict }) => verdict),
    answers: rounds.map(({ attempt }) => attempt),
  });
  const race = { ...state.race, seats: state.race.seats.map(apart), benched: state.race.benched.map(apart) };
  const upgraded = readSnapshot(JSON.stringify({ ...JSON.parse(writeSnapshot(state)), format: 4, set: ONE_SET, race }));
  expect([upgraded.race.seats, upgraded.race.benched]).toEqual([state.race.seats, state.race.benched]);
  expect(upgraded.race.benched[0].rounds[0].attempt.merit).toBe(1);
});
