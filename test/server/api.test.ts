import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRoom, sharing } from '../../client/sdk/index.ts';
import { networkOrigins } from '../../server/http/reach.ts';
import { generate, parseMaze, solve, WALL, writers } from '../../shared/index.ts';
import { enter, serve, TestServer } from '../harness.ts';
import { api } from '../wire.ts';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const sample = (name) => readFileSync(`test/fixtures/mazes/typed/${name}`);
const post = (body, query = '') => fetch(`${server.origin}/api/rooms${query}`, { method: 'POST', body });

test.each(['classic.txt', 'program.c', 'two-gaps-12px.png'])(
  'a room is made from %s, and its maze and path are read',
  async (name) => {
    const response = await post(sample(name), '?name=Week%203');
    const { links } = await response.json();
    const maze = parseMaze(sample(name));
    expect([response.status, (await enter(links.watch)).settings.name]).toEqual([201, 'Week 3']);
    expect(parseMaze(await (await api(links.watch, '/maze')).text())).toEqual(maze);
    expect(await (await api(links.watch, '/path')).json()).toMatchObject({
      ...solve(maze),
      start: maze.start,
      solver: 'shortest',
    });
  },
);

test('a file that cannot be read gets the line and the cause, and the options settle an ambiguous one', async () => {
  const short = await post(sample('short-row.txt'));
  expect([short.status, await short.json()]).toMatchObject([
    400,
    { code: 'bad-file', detail: expect.stringContaining('line 3') },
  ]);
  expect((await post(sample('one-is-open.txt'))).status).toBe(400);
  const { links } = await (await post(sample('one-is-open.txt'), '?wall=0&moves=8&from=1,0&to=4,0')).json();
  expect(await (await api(links.play, '/path')).json()).toMatchObject({ start: [1, 0], goals: [[4, 0]], moves: 8 });
});

test('an upload takes a legend, and may be a JPEG', async () => {
  const [letters, picture] = ['own-letters.txt', 'saved-as-jpeg.jpg'].map((name) => sample(`../kinds/${name}`));
  expect(await (await post(letters)).json()).toMatchObject({ detail: expect.stringContaining('"q" x 15') });
  expect(await (await post(letters, '?legend=door=q')).json()).toMatchObject({ code: 'bad-message' });
  for (const [body, query] of [[letters, '?legend=wall=q&legend=open=z&legend=start=m&legend=goal=k'], [picture]]) {
    const { links } = await (await post(body, query)).json();
    expect(await (await api(links.watch, '/path')).json()).toMatchObject({ steps: 14 });
  }
});

test('a blank room takes its start and goal from the query too', async () => {
  const post = async (query) => (await fetch(`${server.origin}/api/rooms?${query}`, { method: 'POST' })).json();
  const { links } = await post('rows=3&cols=4&from=1,1&to=0,3');
  expect(await (await api(links.watch, '/path')).json()).toMatchObject({ start: [1, 1], goals: [[0, 3]] });
  expect(await post('rows=3&cols=4&to=3,0')).toMatchObject({ code: 'outside-maze' });
});

test("a room's id alone opens nothing, and the path is read as of the last edit", async () => {
  const links = await createRoom(server.origin, { maze: generate({ rows: 401, cols: 401, seed: 1 }) });
  for (const path of ['/maze', '/path', '/versions', '/races']) {
    expect((await api(links.host, path, { headers: { Authorization: '' } })).status).toBe(401);
    expect((await api(`${links.host}0`, path)).status).toBe(401);
  }
  const ada = await enter(links.play);
  await ada.synced();
  await ada.paint([ada.path[9]], WALL);
  expect(await (await api(links.watch, '/path')).json()).toMatchObject({ path: null, reason: 'unreachable' });
  const replaced = await api(links.play, '/maze', { method: 'PUT', body: writers.json.write(parseMaze('S.G')) });
  await ada.synced();
  expect([replaced.status, ada.path]).toEqual([
    204,
    [
      [0, 0],
      [0, 1],
      [0, 2],
    ],
  ]);
});

test('the policy is strict, and still works on plain HTTP', async () => {
  const { headers } = await fetch(`${server.origin}/healthz`);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';script-src 'self';style-src 'self';/);
  expect(headers.get('content-security-policy')).not.toMatch(/upgrade-insecure|unsafe/);
  expect(headers.get('strict-transport-security')).toBeNull();
});

test('metrics need their token, and without one set there are none', async () => {
  const watched = await serve({ env: { METRICS_TOKEN: 'secret' } });
  await (await enter((await createRoom(watched.origin)).play)).paint([[1, 1]], WALL);
  const get = ({ origin }, token) => fetch(`${origin}/metrics`, { headers: { Authorization: `Bearer ${token}` } });
  expect([(await get(server, 'undefined')).status, (await get(watched, 'guess')).status]).toEqual([404, 404]);
  const text = await (await get(watched, 'secret')).text();
  for (const line of ['ratrace_connections 1', 'ratrace_rooms_loaded 1', 'ratrace_entries_total 2'])
    expect(text).toContain(`\n${line}\n`);
});

test('sharing says how far a link reaches', async () => {
  expect(await sharing(server.origin)).toEqual({ origin: server.origin, others: [], reach: 'this-computer' });
  const published = await serve({ args: ['--public-url', 'https://maze.example.org/'] });
  expect(await sharing(published.origin)).toMatchObject({ origin: 'https://maze.example.org', reach: 'anywhere' });
  const { links } = await (await fetch(`${published.origin}/api/rooms`, { method: 'POST' })).json();
  expect(links.play).toMatch(/^https:\/\/maze\.example\.org\/r\/\w+#[0-9a-f]{32}$/);
});

test("the network address offered first is the Wi-Fi's, not a container's", () => {
  const adapter = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const adapters = {
    lo: adapter('127.0.0.1', true),
    docker0: adapter('172.17.0.1'),
    en1: adapter('169.254.1.1'),
    wlan0: adapter('192.168.1.5'),
  };
  expect(networkOrigins({ address: '::', port: 3000 }, adapters)).toEqual([
    'http://192.168.1.5:3000',
    'http://172.17.0.1:3000',
  ]);
  expect(networkOrigins({ address: '127.0.0.1', port: 3000 }, adapters)).toEqual([]);
});
