import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { plainMaze } from '../../shared/encoding/packed-maze.ts';
import { generate, Maze, WALL } from '../../shared/index.ts';
import { parseLink } from '../../shared/links.ts';
import { commandSchema } from '../../shared/protocol.ts';
import { encodeBatch } from '../../shared/wire/batch.ts';
import { enter, roomWithPeople, TestServer, via } from '../harness.ts';
import { proxyTo } from '../proxy.ts';
import { api, Wire } from '../wire.ts';

const server = new TestServer({ env: { LOG_LEVEL: 'trace', RATRACE_COMMANDS_PER_SECOND: '100000' } });
beforeAll(() => server.start());
afterAll(() => server.dispose());

const paint = (cell, value) => ({ type: 'paint', maze: 0, value, spans: [cell, 1] });

test('a command that is sent again after a reconnect is not applied again', async () => {
  const { links, ada } = await roomWithPeople(server);
  const first = await Wire.join(links.play);
  await first.command(paint(5, WALL));
  expect(await first.command(paint(500, WALL))).toBe('outside-maze');
  await ada.paint([[0, 5]], 3);
  const second = await Wire.join(links.play, first.hello);
  expect(second.welcome).toMatchObject({ done: 2, refusals: [[2, 'outside-maze']] });
  second.sendCommand(1, paint(5, WALL));
  await second.command(paint(6, WALL));
  await ada.synced();
  expect([ada.maze.get(0, 5), ada.maze.get(0, 6), await first.closing()]).toEqual([3, WALL, 'unavailable']);
});

test('a repeat never reaches the log, and does not upset the numbers after it', async () => {
  const wire = await Wire.join((await createRoom(server.origin)).play);
  for (const n of [1, 2, 1, 2, 1, 3]) wire.sendCommand(n, paint(n, WALL));
  await wire.message(([type, , head]) => type === 'closing' || head?.done === 3);
  const frames = wire.received.slice(1);
  expect(frames.map(([type]) => type)).not.toContain('closing');
  expect(frames.reduce((sum, [, { entries }]) => sum + entries, 0)).toBe(3);
});

test.each([
  [
    'a skipped number',
    ['batch', encodeBatch({ numbered: { first: 2, heard: 0, commands: [paint(5, WALL)] } })],
    'out-of-order',
  ],
  ['a batch that is cut short', ['batch', Uint8Array.of(0b1001_0000)], 'bad-message'],
  ['an unknown message', ['constructor'], 'bad-message'],
  ['a message named error', ['error', {}], 'bad-message'],
  ['a cursor outside any maze', ['batch', encodeBatch({ cursor: [0, 1e6] })], 'bad-message'],
  ['a sync that cannot be answered', ['sync'], 'bad-message'],
])('%s closes the connection with a code', async (_name, message, code) => {
  const wire = await Wire.join((await createRoom(server.origin)).play);
  wire.socket.emit(...message);
  expect(await wire.closing()).toBe(code);
  await wire.message(([type]) => type === 'disconnect');
});

test('a bad hello is told what is wrong', async () => {
  const { play } = await createRoom(server.origin);
  await expect(Wire.join(play, { protocol: 0, extra: 1 })).rejects.toMatchObject({ code: 'old-client' });
  await expect(Wire.join(play, { token: 'short' })).rejects.toMatchObject({ code: 'bad-message' });
  await expect(Wire.join(play, { key: '' })).rejects.toMatchObject({ code: 'wrong-key' });
  await expect(Wire.join(play, { room: '\u0000' })).rejects.toMatchObject({ code: 'no-room' });
});

test('a client behind a proxy that blocks WebSockets gets through by polling', async () => {
  const proxy = await proxyTo(server);
  proxy.filter = (link, data) => !/^upgrade: websocket/im.test(data) || proxy.cut((other) => other === link);
  const { links, bo } = await roomWithPeople(server);
  const polling = await enter(via(links.play, proxy));
  await polling.paint([[1, 0]], WALL);
  await bo.synced();
  expect([bo.maze.get(1, 0), polling.path]).toEqual([WALL, bo.path]);
});

test('a client whose first try timed out goes back to WebSockets where polling cannot work', async () => {
  const proxy = await proxyTo(server);
  let first;
  proxy.filter = (link, data) => {
    first ??= link;
    // As behind a balancer that is not sticky: polling opens, and its next request fails.
    if (/transport=polling.*sid=/.test(data)) return proxy.cut((other) => other === link);
    return link !== first;
  };
  const room = await enter(via((await createRoom(server.origin)).play, proxy), { timeout: 15_000 });
  expect(room.status).toBe('live');
});

test('the bytes for one edit do not grow with the maze or its path', async () => {
  const sizes = [];
  for (const side of [21, 1001]) {
    // One corridor down the left and along the bottom, with a way round its second cell.
    const isOpen = (row, col) => col === 0 || row === side - 1 || (col === 1 && row < 3);
    const cells = Uint8Array.from({ length: side * side }, (_, i) => isOpen(Math.floor(i / side), i % side));
    const links = await createRoom(server.origin, { maze: new Maze(side, side, { cells }) });
    const [ada, wire] = [await enter(links.play), await Wire.join(links.watch)];
    await wire.sync();
    let bytes = 0;
    wire.socket.on('delivery', ({ length }) => {
      bytes += length;
    });
    await ada.paint([[1, 0]], WALL);
    await wire.sync();
    expect(wire.received.filter(([, frame]) => frame.solution?.path)).toHaveLength(2);
    sizes.push(bytes);
  }
  expect(Math.max(...sizes)).toBeLessThan(40);
});

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    0,
    1,
    -1,
    2 ** 31,
    2 ** 53,
    0.5,
    '',
    '__proto__',
    '\u0000',
    '\ud800',
    [],
    [0, 0],
    [1e9, 1e9],
    [[0, 0]],
    {},
    null,
    true,
  ),
  fc.uint8Array(),
);
const commands = fc.oneof(
  junk,
  ...commandSchema.options.map(({ entries: { type, ...fields } }) =>
    fc.record({
      type: fc.constant(type.literal),
      ...Object.fromEntries(Object.keys(fields).map((name) => [name, junk])),
    }),
  ),
);

test('fuzzed messages crash nothing, change nothing and leak nothing', async () => {
  const { links, host } = await roomWithPeople(server, { maze: generate({ rows: 9, cols: 9, seed: 1 }) });
  await host.configure({ showPath: false });
  const seen = () => JSON.stringify([plainMaze(host.maze), host.settings, host.race, host.links(), host.code]);
  const before = seen();
  const heard = [];

  const watcher = await Wire.join(links.watch);
  for (const command of fc.sample(commands, { seed: 1, numRuns: 600 })) {
    const code = await watcher.command(command);
    expect(
      { rename: [null, 'bad-message'], cancel: ['cancelled'] }[command?.type] ?? ['bad-message', 'not-allowed'],
    ).toContain(code);
    heard.push(...watcher.received.splice(0));
  }
  const types = fc.constantFrom('sync', 'clock', 'delivery', '__proto__', 7);
  const messages = fc.oneof(
    fc.tuple(types, junk, junk, commands),
    fc.tuple(fc.constant('batch'), fc.uint8Array({ minLength: 1 })),
  );
  for (const message of fc.sample(messages, { seed: 2, numRuns: 200 })) {
    const wire = await Wire.join(links.watch);
    wire.socket.emit(...message);
    await wire.sync().catch(() => {});
    heard.push(...wire.received);
  }
  for (const packet of fc.sample(fc.tuple(fc.nat(7), fc.oneof(fc.string(), fc.json())), { seed: 3, numRuns: 100 })) {
    const wire = await Wire.join(links.watch);
    wire.socket.io.engine.write(packet.join(''));
    wire.socket.io.engine.close();
  }
  for (const hello of fc.sample(fc.record({ key: junk, token: junk, name: junk }, { requiredKeys: ['key'] }), {
    seed: 4,
    numRuns: 100,
  })) {
    const wire = new Wire(links.play, hello);
    expect((await wire.message(() => true))[0]).toMatch(/^(closing|disconnect)$/);
    heard.push(...wire.received);
  }

  const { room } = parseLink(links.host);
  const segment = fc.oneof(
    fc.constantFrom(
      'api',
      'rooms',
      room,
      'maze',
      'path',
      'versions',
      'races',
      'join',
      'assets',
      '..%2f..',
      '%',
      '%00',
      '1e99',
    ),
    fc.webSegment(),
  );
  const requests = fc.record({
    method: fc.constantFrom('GET', 'POST', 'PUT', 'DELETE'),
    path: fc.tuple(
      fc.constantFrom(
        '',
        '/api',
        '/api/join',
        '/api/rooms',
        `/api/rooms/${room}`,
        `/api/rooms/${room}/maze`,
        '/assets',
      ),
      fc.array(segment, { maxLength: 2 }),
    ),
    query: fc.dictionary(
      fc.constantFrom('rows', 'cols', 'from', 'to', 'wall', 'name', 'x[]'),
      fc.oneof(fc.string(), fc.constantFrom('0', '99999999999', '1,1')),
    ),
    body: fc.oneof(fc.string(), fc.json(), fc.uint8Array(), fc.constant('0 1\n0 0')),
    encoding: fc.constantFrom('identity', 'gzip', 'nonsense'),
  });
  for (const { method, path, query, body, encoding } of fc.sample(requests, { seed: 5, numRuns: 800 })) {
    const headers = {
      Authorization: `Bearer ${parseLink(links.watch).key}`,
      'Content-Type': 'application/json',
      'Content-Encoding': encoding,
    };
    const url = `${server.origin}${[path[0], ...path[1]].join('/')}?${new URLSearchParams(query)}`;
    const response = await fetch(url, { method, headers, body: method === 'GET' ? undefined : body });
    expect(response.status, `${method} ${url}`).toBeLessThan(500);
    heard.push(await response.text());
  }

  await host.synced();
  expect(seen()).toBe(before);
  const keys = [links.host, links.play].map((link) => parseLink(link).key);
  for (const secret of [...keys, host.token, 'node_modules', '"solution":{'])
    expect(JSON.stringify(heard)).not.toContain(secret);
  expect(server.output).not.toMatch(/"level":[456]0/);
  expect((await api(links.watch, '/maze')).status).toBe(200);
});

test("a host's fuzzed commands leave a room that still loads", async () => {
  const links = await createRoom(server.origin);
  const wire = await Wire.join(links.host);
  const lasting = (command) => !/^(deleteRoom|replaceLinks)$/.test(command?.type);
  for (const command of fc.sample(commands.filter(lasting), { seed: 6, numRuns: 1500 })) {
    expect(await wire.command(command)).not.toBe('unavailable');
    wire.received.length = 0;
  }
  const before = await (await api(links.host, '/maze')).text();
  await server.restart();
  expect(await (await api(links.host, '/maze')).text()).toBe(before);
});
