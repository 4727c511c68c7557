import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spansOf } from '../../shared/encoding/spans.ts';
import { OPEN, parseMaze, WALL } from '../../shared/index.ts';
import { raceSettings } from '../../shared/play/settings.ts';
import { check } from '../../shared/protocol.ts';
import { makePuzzles } from '../../shared/puzzles/make.ts';
import { seededRandom } from '../../shared/random.ts';
import { apply } from '../../shared/room/apply.ts';
import { resized } from '../../shared/room/edits.ts';
import { CLOSED } from '../../shared/room/groups.ts';
import { stateFrom, writeSnapshot } from '../../shared/room/snapshot.ts';
import { entryOf, readEntry, readSnapshot } from '../../shared/room/upgrade.ts';
import { offeredCode } from '../../shared/room/view.ts';
import { bareRoom } from './room.ts';

const paint = (cell, value, maze = 0) => ({ type: 'paint', maze, value, spans: [cell, 1] });
const from = (person, n, heard = 0) => ({ person, sent: [`${person} tab`, n, heard] });

test('a repeated command is applied once, even after someone else has changed the cell', () => {
  const { state, log } = bareRoom();
  log(paint(5, WALL), from(1, 1));
  log(paint(5, 7), from(2, 1));
  expect(log(paint(5, WALL), from(1, 1))).toEqual({});
  expect(state.drawing.maze.cells[5]).toBe(7);
});

test('a gap in the numbers is not applied, and uses up nothing', () => {
  const { state, log } = bareRoom();
  expect(log(paint(5, WALL), from(1, 2))).toEqual({ refused: 'out-of-order' });
  expect(log(paint(6, WALL), from(1, 1)).edits).toEqual([[WALL, [6, 1]]]);
  expect(state.drawing.maze.cells[5]).toBe(OPEN);
});

test('a refusal uses up its number, and is remembered until the client has heard it', () => {
  const { state, log } = bareRoom();
  log(paint(100, WALL), from(1, 1));
  log(paint(5, WALL, 99), from(1, 2));
  expect(state.instances['1 tab']).toMatchObject({
    done: 2,
    refusals: [
      [1, 'outside-maze'],
      [2, 'maze-replaced'],
    ],
  });
  log(paint(5, WALL), from(1, 3, 1));
  expect(state.instances['1 tab'].refusals).toEqual([[2, 'maze-replaced']]);
});

test('an instance that is idle for a month is forgotten', () => {
  const { state, log } = bareRoom();
  log(paint(5, WALL), from(1, 1));
  for (let n = 1; n <= 512; n++) log(paint(6, n % 2), { ...from(2, n), time: 31 * 24 * 3600_000 });
  expect(Object.keys(state.instances)).toEqual(['2 tab']);
});

test('an entry or a snapshot from a newer version is refused, and each kind of entry has its own version', () => {
  const read = (type, rules) => readEntry(JSON.stringify({ rules, fact: { type, name: 'Ada' } }));
  const { rules } = entryOf({ fact: { type: 'rename' } });
  expect(read('rename', rules).fact).toEqual({ type: 'rename', name: 'Ada' });
  expect(() => read('rename', rules + 1)).toThrow('newer version');
  expect(() => read('teleport', 1)).toThrow('newer version');
  expect(() => readSnapshot('{"format":99}')).toThrow('newer version');
});

test('an edit after a quiet spell, or a sweeping one, keeps the maze as it was', () => {
  const { log } = bareRoom();
  expect(log(paint(5, WALL), { time: 1000 }).version).toBeUndefined();
  const { version } = log(paint(6, WALL), { time: 200_000 });
  expect([version.cause, version.worth, ...version.maze.cells.slice(5, 7)]).toEqual(['periodic', 1000, WALL, OPEN]);
  expect(log({ type: 'paint', maze: 0, value: WALL, spans: [0, 100] }).version).toMatchObject({ cause: 'periodic' });
});

test('resizing keeps the drawing, and brings the ends along', () => {
  const maze = parseMaze('S#.\n.#.\n..G');
  expect(resized(maze, 4, 4)).toMatchObject({ goals: [[3, 3]], cells: parseMaze('S#..\n.#..\n....\n...G').cells });
  expect(resized(maze, 2, 2)).toMatchObject({ goals: [[1, 1]], cells: parseMaze('S#\n.G').cells });
});

test('a snapshot taken at any point, with the rest of the log, gives the same room', () => {
  const cell = fc.tuple(fc.nat(11), fc.nat(11));
  const side = fc.integer({ min: 2, max: 12 });
  const facts = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({ type: fc.constant('paint'), value: fc.nat(9), spans: fc.array(fc.nat(60)).map(spansOf) }),
    },
    fc.record({ type: fc.constantFrom('moveStart', 'addGoal', 'removeGoal', 'moveGoal'), cell, index: fc.nat(2) }),
    fc.record({
      type: fc.constantFrom('undo', 'undo', 'undoPerson'),
      undone: fc.boolean(),
      person: fc.constantFrom(1, 2),
    }),
    fc.record({ type: fc.constantFrom('clear', 'resize'), id: fc.nat(1), rows: side, cols: side }),
  );
  const person = fc.integer({ min: 1, max: 4 });
  const hosting = fc.record({
    type: fc.constantFrom(
      'join',
      'rename',
      'renamePerson',
      'removePerson',
      'nameRoom',
      'setAccess',
      'offerCode',
      'replaceLinks',
      'present',
    ),
    person,
    name: fc.constantFrom('Di', '小明'),
    secret: fc.constantFrom('Ada', 'Di'),
    locked: fc.boolean(),
    pen: fc.option(person),
    code: fc.option(fc.constant({ digits: '12345678', expiresAt: 600_000 })),
    keep: fc.constantFrom([1, 2, 3], [2]),
    keys: fc.constant({ host: 'H', play: 'P', watch: 'W' }),
    position: fc.option(fc.constant({ solvers: ['bfs'], order: null, step: 3, speed: 0 })),
  });
  const racing = fc.record({
    type: fc.constantFrom(
      'draft',
      'submit',
      'submit',
      'skip',
      'skip',
      'deadline',
      'seats',
      'pauseRace',
      'endRace',
      'closeRace',
    ),
    merit: fc.constantFrom(0, 0.5, 1),
    arrived: fc.subarray([1, 2, 3]),
    departed: fc.subarray([1, 2, 3]),
    paused: fc.boolean(),
  });
  const settings = check(raceSettings, { rounds: 4, seconds: 100, difficulty: 'easy' });
  const starts = makePuzzles(settings, null, seededRandom(1)).map((_, first, puzzles) => ({
    type: 'startRace',
    settings,
    puzzles: puzzles.slice(first),
    pace: { countdown: 1000, example: 2000, reveal: 5000, podium: 5000, grace: 1000, outage: 2000 },
    parsDue: [],
    rivals: [],
    seats: [1, 2],
  }));
  /** Aims a race's entry at the phase that the room is in, since a random one would be refused. */
  const aimed = ({ merit, ...fact }, { race }) => {
    if (merit === undefined || !race) return fact;
    const attempt = { path: race.puzzles[race.round].answer, merit };
    return { ...fact, race: race.id, round: race.round, phase: race.phase, attempt };
  };
  const any = fc.oneof(
    { weight: 6, arbitrary: facts },
    { weight: 3, arbitrary: hosting },
    { weight: 9, arbitrary: racing },
    fc.constantFrom(...starts),
  );
  const steps = fc.array(fc.tuple(any, fc.nat(1), fc.integer({ min: 1, max: 3 })), { maxLength: 100, size: 'max' });
  const accepted = new Set();
  const property = fc.property(steps, fc.nat(19), (list, cut) => {
    const whole = bareRoom().state;
    let reloaded = bareRoom().state;
    for (const [i, [fact, maze, person]] of list.entries()) {
      if (i % 20 === cut) reloaded = stateFrom(readSnapshot(writeSnapshot(reloaded)), reloaded.seq);
      const entry = {
        seq: whole.seq + 1,
        time: i * 30_000,
        fact: {
          stroke: 1 + (i % 3),
          ...aimed(fact, whole),
          ...(!('merit' in fact || 'keys' in fact || 'pace' in fact) && { maze }),
        },
        by: { person, role: person === 3 ? 'player' : 'host', links: whole.links },
      };
      if ('merit' in fact) entry.fact.race ??= 0;
      const { version: _, ...change } = apply(whole, structuredClone(entry));
      expect(apply(reloaded, JSON.parse(JSON.stringify(entry)))).toMatchObject(change);
      if (!change.refused) accepted.add(change.result ? 'result' : fact.type);
    }
    const plain = ({ drawing: { maze, ...drawing }, ...rest }) => [
      rest,
      drawing,
      [...maze.cells],
      maze.start,
      maze.goals,
    ];
    expect(plain(reloaded)).toEqual(plain(whole));
    expect(plain(stateFrom(readSnapshot(writeSnapshot(whole)), whole.seq))).toEqual(plain(whole));
  });
  fc.assert(property, { seed: 11, numRuns: 150 });
  expect([...accepted]).toEqual(
    expect.arrayContaining([
      'paint',
      'undo',
      'undoPerson',
      'removePerson',
      'replaceLinks',
      'draft',
      'submit',
      'pauseRace',
      'result',
    ]),
  );
});

test("a group's room tells of every name that one copy of its class changes", () => {
  const { state, log } = bareRoom();
  state.group = { parent: 'class', seq: 0, members: {} };
  const members = { Ada: 'Ann', Bo: 'Bo', Cy: 'Cai' };
  expect(log({ type: 'followClass', seq: 1, keys: state.keys, terms: CLOSED, members }).people).toEqual([1, 3]);
});

test('a join code is offered until it expires', () => {
  const { state, log } = bareRoom();
  log({ type: 'offerCode', code: { digits: '12345678', expiresAt: 5000 } });
  expect([offeredCode(state, 4999), offeredCode(state, 5000)]).toEqual(['12345678', null]);
});

test('someone who is removed loses the pen, and does not have it when they are let back in', () => {
  const { state, log } = bareRoom();
  log({ type: 'setAccess', locked: true, pen: 1 });
  for (const type of ['removePerson', 'restorePerson']) log({ type, person: 1 });
  expect(state.settings).toMatchObject({ locked: true, pen: null });
});

test("a group's room ignores an older copy of its class, which a slower server may log later", () => {
  const { state, log } = bareRoom();
  state.group = { parent: 'class', seq: 0, members: {} };
  const follow = (seq, members) => log({ type: 'followClass', seq, keys: state.keys, terms: {}, members });
  follow(9, { Bo: 'Bo' });
  follow(8, { Ada: 'Ada' });
  expect(state.group).toMatchObject({ seq: 9, members: { Bo: 'Bo' } });
});
