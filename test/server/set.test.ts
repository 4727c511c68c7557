import { afterAll, beforeAll, expect, test } from 'vitest';
import { joinChallenge } from '../../client/sdk/index.ts';
import { joinWithoutSolvers } from '../../client/sdk/join.ts';
import { packMaze } from '../../shared/encoding/pack.ts';
import { plainMaze } from '../../shared/encoding/packed-maze.ts';
import { generate, Maze, parseMaze } from '../../shared/index.ts';
import { below, seededRandom } from '../../shared/random.ts';
import { worthyMaze } from '../../shared/set/item.ts';
import { enter, inPhase, roomWithPeople, STEPPED_RACES, serve, TestServer, until } from '../harness.ts';
import { rightAnswer } from '../racing.ts';
import { Wire } from '../wire.ts';

const server = new TestServer({ env: STEPPED_RACES });
beforeAll(() => server.start());
afterAll(() => server.dispose());

const loops = (seed) => generate({ rows: 11, cols: 11, seed, loops: 0.6 });
const SEALED = parseMaze('S.#.G\n');
const titlesOf = (room) => room.set.map(({ title }) => title);

/** It packs badly, so that a few fill an answer to `set`. */
function muddy(seed) {
  const random = seededRandom(seed);
  return new Maze(160, 160, { cells: Uint8Array.from({ length: 160 * 160 }, () => 1 + below(random, 9)) });
}

test('a set keeps each maze as it was added, and is raced in order with its games and titles', async () => {
  const { host, ada } = await roomWithPeople(server, { maze: loops(1) });
  host.paint([[0, 1]], 3);
  await host.addToSet({ title: 'Loops', mode: 'rat', solver: 'bfs' });
  const first = plainMaze(host.maze.clone());
  await host.startOver();
  await host.addToSet({ title: 'Sealed', maze: SEALED, keepUnplayable: true });
  await host.addToSet({ mode: 'detour', maze: loops(2), authors: [ada.me.id] });
  expect(host.set).toMatchObject([
    { title: 'Loops', mode: 'rat' },
    { flaw: 'race-no-path' },
    { title: '', mode: 'detour' },
  ]);
  expect(plainMaze(host.set[0].maze)).toEqual(first);

  await host.startRace({ mazes: 'set', hostPlays: false });
  await host.skip();
  await inPhase(ada, 'running');
  expect(ada.race).toMatchObject({ settings: { rounds: 2 }, mode: 'rat', solver: 'bfs', question: { title: 'Loops' } });
  expect(plainMaze(ada.race.maze)).toEqual(first);
  await ada.submit(rightAnswer(ada.race));
  for (let phases = 0; phases < 3; phases++) await host.skip();
  await inPhase(ada, 'running', 1);
  expect(ada.race.question).toMatchObject({ mode: 'detour', authors: [ada.me.id] });
  expect(ada.race.scores[0]).toMatchObject({ name: 'Ada', correct: true });
});

test('a maze that cannot be played in its game is refused with the reason, and a dull one is marked', async () => {
  const { host } = await roomWithPeople(server);
  const corridor = parseMaze('S...G\n');
  const refusal = (promise) => promise.catch(({ code }) => code);
  expect(await refusal(host.startRace({ mazes: 'set' }))).toBe('set-empty');
  expect(await refusal(host.addToSet({ maze: SEALED }))).toBe('race-no-path');
  expect(await refusal(host.addToSet({ maze: new Maze(1, 2) }))).toBe('race-too-short');
  expect(await refusal(host.addToSet({ maze: corridor, mode: 'reroute' }))).toBe('race-no-other-way');
  expect(await refusal(host.addToSet({ maze: new Maze(257, 2) }))).toBe('race-maze-too-large');
  await host.addToSet({ maze: corridor });
  const [{ id }] = host.set;
  expect(await refusal(host.editInSet(id, { title: 'No', mode: 'detour' }))).toBe('race-no-other-way');
  expect(host.set).toMatchObject([{ title: '', mode: 'shortest', flaw: 'dull' }]);
  await host.editInSet(id, { mode: 'detour', maze: worthyMaze({ mode: 'detour' }, 'easy', seededRandom(1)) });
  expect(host.set).toMatchObject([{ id, mode: 'detour', flaw: null, maze: { rows: 11 } }]);

  await Promise.all(Array.from({ length: 19 }, () => host.addToSet()));
  expect(await refusal(host.addToSet())).toBe('set-full');
});

test('a malformed maze in a command is refused, and the connection goes on', async () => {
  const { links } = await roomWithPeople(server);
  const wire = await Wire.join(links.host);
  const maze = { rows: 1, cols: 3, cells: '111', start: [0, 0], goals: [[0, 2]], moves: 4 };
  for (const fault of [{ cells: '11' }, { cells: '1x1' }, { goals: [] }, { start: [1, 0] }, { rows: 1e9 }]) {
    expect(await wire.command({ type: 'addToSet', maze: { ...maze, ...fault } })).toBe('bad-message');
  }
  expect(await wire.command({ type: 'addToSet', maze })).toBe(null);
});

test('nobody but a host can get at a maze or a title before its round', async () => {
  const { links, host, ada } = await roomWithPeople(server);
  const wires = [await Wire.join(links.play), await Wire.join(links.watch)];
  await host.addToSet({ title: 'First', maze: loops(1) });
  await host.addToSet({ title: 'Secret', maze: loops(2) });
  await expect(ada.startRace({ mazes: 'set' })).rejects.toMatchObject({ code: 'not-allowed' });
  await expect(ada.createChallenge({ mazes: 'set' })).rejects.toMatchObject({ code: 'not-allowed' });
  await host.startRace({ mazes: 'set' });
  for (let phases = 0; phases < 2; phases++) await host.skip();
  for (const wire of [...wires, await Wire.join(links.play)]) {
    await wire.sync();
    const heard = JSON.stringify([wire.received, await wire.socket.emitWithAck('set', [])]);
    expect(heard).toContain(packMaze(loops(1)).data);
    expect(heard).not.toContain(packMaze(loops(2)).data);
    expect(heard).not.toContain('Secret');
  }
  await ada.loadSet();
  expect(ada.set).toEqual([]);
});

test('a host is sent each maze once, in small answers, and none with the room itself', async () => {
  const { links, host } = await roomWithPeople(server);
  const before = await Wire.join(links.host);
  for (const seed of [1, 2, 3, 4]) await host.addToSet({ maze: muddy(seed) });
  const after = await Wire.join(links.host);
  const bytesOf = ({ received }) => JSON.stringify(received[0]).length;
  expect(bytesOf(after) - bytesOf(before)).toBeLessThan(100);
  expect(Object.keys((await after.socket.emitWithAck('set', [])).mazes).length).toBeLessThan(4);

  const page = await joinWithoutSolvers(links.host);
  await page.synced();
  expect(page.set).toEqual([]);
  await page.loadSet();
  page.close();
  expect(page.set.map(({ maze }) => maze.cells.join(''))).toEqual(
    [1, 2, 3, 4].map((seed) => muddy(seed).cells.join('')),
  );

  const [{ id, maze }] = host.set;
  await host.editInSet(id, { title: 'Mud', mode: 'rat' });
  await host.moveInSet(id, 3);
  expect(host.set[3].maze).toBe(maze);
  expect(
    (
      await after.socket.emitWithAck(
        'set',
        host.set.map(({ mazeId }) => mazeId),
      )
    ).mazes,
  ).toEqual({});
});

test('two hosts see one order, which outlasts a crash', async () => {
  const own = await serve();
  const { links, host } = await roomWithPeople(own);
  const other = await enter(links.host);
  for (const title of 'abc') host.addToSet({ title });
  await host.synced();
  const [a, b] = host.set;
  await Promise.all([other.moveInSet(a.id, 99), host.removeFromSet(b.id), other.removeFromSet(b.id)]);
  await expect(other.editInSet(b.id, { title: 'gone' })).rejects.toMatchObject({ code: 'not-in-set' });
  await own.kill();
  const added = other.addToSet({ title: 'd', at: 0 });
  await own.start();
  await added;
  await until(host, () => host.set.length === 3);
  expect([host, other, await enter(links.host)].map((room) => titlesOf(room).join(''))).toEqual(['dca', 'dca', 'dca']);
});

test('a challenge has the set as it was when it was made', async () => {
  const { host } = await roomWithPeople(server);
  await host.addToSet({ title: 'Homework', maze: loops(1) });
  const { link } = await host.createChallenge({ mazes: 'set', seconds: null });
  await host.editInSet(host.set[0].id, { maze: loops(2) });
  const attempt = await joinChallenge(link, { name: 'Ada' });
  const round = await attempt.next();
  expect(round.maze.cells).toEqual(loops(1).cells);
  expect(await attempt.submit(rightAnswer(round))).toMatchObject({ correct: true });
  expect(await attempt.next()).toBe(null);
  attempt.close();
});

test("a maze's authors sit it out in a challenge too, unless they are all the room's players", async () => {
  const { host, ada, bo } = await roomWithPeople(server);
  // Someone who was removed is no player who could play it.
  await host.removePerson((await enter(host.links().play)).me.id);
  for (const authors of [[ada.me.id], [ada.me.id, bo.me.id], []]) await host.addToSet({ maze: loops(1), authors });
  const { id, link } = await host.createChallenge({ mazes: 'set', seconds: null });
  const roundsOf = async ({ token }) => {
    const [attempt, rounds] = [await joinChallenge(link, { token }), []];
    for (let open = await attempt.next(); open; open = await attempt.next()) {
      await attempt.submit(open.round === 2 ? [open.maze.start] : rightAnswer({ ...open, walls: null }));
      rounds.push(open.round);
    }
    attempt.close();
    return rounds;
  };
  expect([await roundsOf(ada), await roundsOf(bo)].map(String)).toEqual(['1,2', '0,1,2']);
  const { rounds, people } = await host.report(id);
  expect([rounds[0].authors, rounds[0].answers.length]).toEqual([[0, 400], 1]);
  expect(people).toMatchObject([
    { points: 1200, played: 2 },
    { points: 1600, played: 3 },
  ]);
});

test('a report says whether a host or a player set the work', async () => {
  const { host, ada } = await roomWithPeople(server);
  const ids = [];
  for (const maker of [host, ada]) {
    ids.push((await maker.createChallenge({ rounds: 1 })).id);
    await maker.startRace({ rounds: 1, mode: 'shortest' });
    ids.push(maker.race.id);
    for (const phase of ['countdown', 'running', 'reveal']) await inPhase(host, phase).then(() => host.skip());
  }
  const reports = await Promise.all(ids.map((id) => host.report(id)));
  expect(reports.map(({ setBy }) => setBy)).toEqual(['host', 'host', 'player', 'player']);
});
