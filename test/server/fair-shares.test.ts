// No person, room or upload can use up what the others need.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { createRoom, joinChallenge, joinRoom, newToken } from '../../client/sdk/index.ts';
import { openStore } from '../../server/store/store.ts';
import { JobQueue } from '../../server/workers/job-queue.ts';
import { Thread } from '../../server/workers/thread.ts';
import { packMaze } from '../../shared/encoding/pack.ts';
import { generate, Maze, WALL } from '../../shared/index.ts';
import { limits } from '../../shared/limits.ts';
import { describeEachDatabase, describePostgres } from '../databases.ts';
import { enter, inPhase, QUICK_RACES, roomWithPeople, serve, until, via } from '../harness.ts';
import { jpegBomb, plainJpeg } from '../pictures.ts';
import { proxyTo } from '../proxy.ts';
import { Wire } from '../wire.ts';

const outcomeOf = (promise) => promise.then(() => 'done').catch(({ code }) => code);
const many = (count, start) => Promise.all(Array.from({ length: count }, (_, i) => outcomeOf(start(i))));
const tally = (outcomes) =>
  Object.fromEntries([...new Set(outcomes)].map((one) => [one, outcomes.filter((other) => other === one).length]));
const post = async ({ origin }, body) => (await fetch(`${origin}/api/rooms`, { method: 'POST', body })).json();
const megabytes = ({ process: { pid } }, field) =>
  RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;
const ONE_ROUND = { mode: 'shortest', rounds: 1, difficulty: 'easy' };

test.runIf(process.platform === 'linux')(
  'a JPEG that hides large frames costs no memory, and shuts nobody out',
  async () => {
    const server = await serve({ env: { MEMORY_AVAILABLE: '512' } });
    expect(await post(server, jpegBomb())).toMatchObject({ code: 'bad-file' });
    expect(megabytes(server, 'VmHWM')).toBeLessThan(200);
    expect((await roomWithPeople(server)).ada.status).toBe('live');
  },
);

const padded = (objects) => `{"format":"ratrace","padding":[${'{},'.repeat(objects)}{}]}`;

test.runIf(process.platform === 'linux').each([
  ['a large photograph', () => plainJpeg(3000), undefined],
  ['30 MB of empty objects', () => padded(10_000_000), 'bad-file'],
])('after reading %s, the server holds little more than before', async (_, file, code) => {
  const server = await serve();
  const before = megabytes(server, 'VmRSS');
  expect((await post(server, file())).code).toBe(code);
  expect(megabytes(server, 'VmHWM') - before).toBeLessThan(150);
  expect(await post(server, 'S.\n.G')).toHaveProperty('id');
});

test('a worker that a job has swollen is replaced before the job is answered, and any other is kept', async () => {
  const thread = new Thread('maze-worker', { niceness: 0 });
  onTestFinished(() => thread.close());
  const call = (name, ...args) => new JobQueue(thread).call({ owner: 'a' }, name, args);
  const read = (text) => outcomeOf(call('read', new TextEncoder().encode(text).buffer, {}, { apart: false }));
  const maze = packMaze(new Maze(3, 3));
  await call('openSolver', 1, maze, {}, new Int32Array(1));
  expect(await read(padded(1000))).toBe('bad-file');
  await call('solveAgain', 1, [], maze);
  expect(await read(padded(1_500_000))).toBe('bad-file');
  await expect(call('solveAgain', 1, [], maze)).rejects.toThrow('has restarted');
});

async function expectChallengeLimits(servers) {
  const links = await createRoom(servers[0].origin);
  const token = newToken();
  const [hosts, players] = await Promise.all(
    [[links.host], [links.play, { token }]].map(([link, options]) =>
      Promise.all(servers.map((server) => enter(via(link, server), options))),
    ),
  );
  const create = (rooms) => many(150, (i) => rooms[i % rooms.length].createChallenge(ONE_ROUND));
  expect(tally(await create(players))).toEqual({ done: 50, 'too-many-challenges': 100 });
  expect(tally(await create(hosts))).toEqual({ done: 50, 'too-many-challenges': 100 });
  expect(await hosts[0].challenges()).toHaveLength(limits.challenges);
}

describeEachDatabase('calls that come at once', (newDatabase) => {
  test('a player makes half of the challenges at most, and the host the rest', async () => {
    await expectChallengeLimits([await serve({ database: await newDatabase() })]);
  });

  test('what is on its way into the database counts towards the storage cap', async () => {
    const store = await openStore(await newDatabase(), { logger: pino({ level: 'silent' }) });
    onTestFinished(() => store.db.close());
    const most = (await store.db.usedBytes()) + 45_000;
    const snapshot = randomBytes(5000).toString('hex');
    const add = (i) => store.within(most, snapshot.length, () => store.put(`room ${i}`, { seq: 0, time: 0, snapshot }));
    expect(tally(await many(30, add)).done).toBeLessThanOrEqual(5);
    expect(await store.rooms()).toContain('room 0');
  });

  test('splitting a class many times over leaves the rooms of one split', async () => {
    const server = await serve({ database: await newDatabase() });
    const { links, host } = await roomWithPeople(server);
    const tabs = await Promise.all([1, 2, 3, 4, 5].map(() => enter(links.host)));
    expect(tally(await many(5, (i) => tabs[i].startGroups({ size: 1 })))).toEqual({ done: 1, 'groups-running': 4 });
    const store = await openStore(server.database, { exclusive: false });
    onTestFinished(() => store.db.close());
    await expect.poll(() => store.children(host.id)).toHaveLength(2);
  });
});

describePostgres('calls that come at once to three servers', (postgres) => {
  test('a player makes half of the challenges at most, and the host the rest', async () => {
    const database = await postgres.database();
    await expectChallengeLimits(await Promise.all([1, 2, 3].map(() => serve({ database }))));
  });
});

test("a school's refused challenges and its drafts do not use up what its address may do", async () => {
  const env = { RATRACE_ADDRESS_ROOMS_PER_HOUR: '2', RATRACE_ADDRESS_REQUESTS_PER_MINUTE: '20' };
  const { links, host, ada } = await roomWithPeople(await serve({ env }));
  for (let i = 0; i < 3; i++) expect(await outcomeOf(ada.createChallenge({ mazes: 'set' }))).toBe('not-allowed');
  const { id, link } = await host.createChallenge(ONE_ROUND);
  const token = newToken();
  await (await joinChallenge(link, { token })).next();
  const headers = {
    Authorization: `Bearer ${link.split('#')[1]}`,
    'Ratrace-Token': token,
    'Content-Type': 'application/json',
  };
  const draft = () =>
    fetch(new URL(`/api/challenges/${id}/rounds/0/draft`, link), { method: 'PUT', headers, body: '{"cells":[]}' });
  await many(25, draft);
  expect((await enter(links.play)).status).toBe('live');
});

test('one person who opens connection after connection keeps no classmate and no host out', async () => {
  const links = await createRoom((await serve({ env: { RATRACE_ROOM_PEOPLE: '5' } })).origin);
  const token = newToken();
  expect(tally(await many(30, () => Wire.join(links.play, { token })))).toEqual({ done: 5, 'room-full': 25 });
  expect(tally(await many(4, () => Wire.join(links.play)))).toEqual({ done: 4 });
  expect(await outcomeOf(joinRoom(links.play))).toBe('room-full');
  expect(tally(await many(3, () => Wire.join(links.host, { token: `host${token.slice(4)}` })))).toEqual({ done: 3 });
});

test('a person has 20 connections to a room at most, and another when one closes', async () => {
  const { play } = await createRoom((await serve()).origin);
  const first = await enter(play);
  const join = () => enter(play, { token: first.token });
  expect(tally(await many(25, join))).toEqual({ done: 19, 'too-many-tabs': 6 });
  first.close();
  await expect.poll(() => outcomeOf(join())).toBe('done');
});

test('in a queue an urgent job goes first, and otherwise owners take turns', async () => {
  const ran = [];
  const queue = new JobQueue({ call: async (_, job) => ran.push(job.join('')) });
  let isUrgent = false;
  const add = (owner, n, turn) => queue.call({ owner, ...turn }, 'job', [[owner, n]]);
  const changed = ['c', 2];
  const jobs = [add('a', 1), add('a', 2), add('a', 3), add('b', 1), add('b', 2), add('c', 1)];
  jobs.push(queue.call({ owner: 'c' }, 'job', [changed]), add('d', 1, { isUrgent: () => isUrgent }));
  [isUrgent, changed[1]] = [true, 9];
  await Promise.all(jobs);
  expect(ran).toEqual(['a1', 'd1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3']);
});

test("one room's Detour challenges hold up neither another's reveal nor its challenge", async () => {
  const server = await serve({ env: QUICK_RACES });
  const hostOf = async (maze) => enter((await createRoom(server.origin, { maze })).host);
  const [a, b] = [await hostOf(new Maze(20, 20)), await hostOf(generate({ rows: 21, cols: 21, seed: 1, loops: 0.3 }))];
  const detour = { mode: 'detour', mazes: 'room', difficulty: 'easy' };
  const order = [];
  const made = [1, 2, 3, 4, 5].map(() => a.createChallenge(detour).then(() => order.push('a')));
  await Promise.race(made);
  await b.startRace(detour);
  await inPhase(b, 'running');
  await b.submit([]);
  await until(b, ({ race }) => race.phase !== 'running').then(() => order.push('reveal'));
  await inPhase(b, 'finished');
  await b.createChallenge(detour).then(() => order.push('b'));
  await Promise.all(made);
  expect(order.slice(-1)).toEqual(['a']);
  expect(order.indexOf('reveal')).toBeLessThan(3);
});

test.each(['polling', 'WebSocket'])(
  'by %s, large commands are each answered, and the next goes through',
  async (way) => {
    const server = await serve();
    const proxy = await proxyTo(server);
    if (way === 'polling')
      proxy.filter = (link, data) => !/^upgrade: websocket/im.test(data) || proxy.cut((other) => other === link);
    const host = await enter(via((await createRoom(server.origin)).host, proxy));
    const sizes = [850_000, limits.messageBytes - 200, 10, 788_000, 788_000, 394_100, 394_100, limits.messageBytes];
    const outcomes = await many(sizes.length, (i) => host.configure({ solver: 'x'.repeat(sizes[i]) }));
    expect(outcomes).toEqual([...Array(7).fill('bad-message'), 'too-large']);
    await host.paint([[1, 1]], WALL);
    expect(host.status).toBe('live');
  },
);

test('a batch over the limit is refused with its cause', async () => {
  const wire = await Wire.join((await createRoom((await serve()).origin)).play);
  wire.sendCommand(1, { type: 'rename', name: 'x'.repeat(limits.messageBytes) });
  expect(await wire.message(([type]) => type === 'closing' || type === 'disconnect')).toEqual([
    'closing',
    'bad-message',
    `a batch is at most ${limits.messageBytes} bytes`,
  ]);
});
