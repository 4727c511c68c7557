import { afterAll, beforeAll, expect, test } from 'vitest';
import { withRefused } from '../../client/sdk/drawing/refused-strokes.ts';
import { createRoom } from '../../client/sdk/index.ts';
import { OutboxStorage } from '../../client/sdk/outbox/storage.ts';
import { openStore } from '../../server/store/store.ts';
import { generate, OPEN, WALL } from '../../shared/index.ts';
import { below, seededRandom } from '../../shared/random.ts';
import { describeEachDatabase } from '../databases.ts';
import { browserOn } from '../fake-browser.ts';
import { enter, inPhase, roomWithPeople, STEPPED_RACES, serve, TestServer, until } from '../harness.ts';
import { rightAnswer } from '../racing.ts';
import { Wire } from '../wire.ts';

const server = new TestServer({ env: STEPPED_RACES });
beforeAll(() => server.start());
afterAll(() => server.dispose());

const row = (at, from, to) => Array.from({ length: to - from + 1 }, (_, i) => [at, from + i]);
const rowOf = (room, at) =>
  room.synced().then(() =>
    row(at, 0, 9)
      .map((cell) => room.maze.get(...cell))
      .join(''),
  );
const allVersions = async (room) => Promise.all((await room.versions()).map(({ id }) => room.version(id)));

/** A room with a phone in it that has just gone offline. */
async function withOfflinePhone(options) {
  const people = await roomWithPeople(server, options);
  const phone = await browserOn(server, people.links.play, 'Phone');
  const tab = await phone.open();
  await phone.goOffline();
  return { ...people, phone, tab };
}

test('undo leaves a wall that someone else drew over the same cells, until they undo it too', async () => {
  const { ada, bo } = await roomWithPeople(server);
  await ada.paint(row(5, 0, 9), WALL);
  await bo.synced();
  await bo.paint([...row(5, 2, 7), [6, 2], [6, 7]], WALL);
  await ada.synced();
  ada.undo();
  expect(
    row(5, 0, 9)
      .map((cell) => ada.maze.get(...cell))
      .join(''),
  ).toBe('1100000011');
  expect(await rowOf(ada, 5)).toBe('1100000011');
  await bo.undo();
  expect(await rowOf(ada, 5)).toBe('1111111111');
  await ada.redo();
  expect(await rowOf(bo, 5)).toBe('0000000000');
});

test('undoing a stroke that was drawn offline brings back the mud that it turned out to cover', async () => {
  const { bo, phone, tab } = await withOfflinePhone();
  await bo.paint(row(3, 2, 4), 5);
  tab.paint(row(3, 0, 5), WALL);
  phone.goOnline();
  expect(await rowOf(tab, 3)).toBe('0000001111');
  await tab.undo();
  expect(await rowOf(tab, 3)).toBe('1155511111');
});

test('undo never leaves the rat on a wall', async () => {
  const { ada, bo } = await roomWithPeople(server);
  await ada.moveStart([4, 4]);
  await bo.synced().then(() => bo.paint([[0, 0]], WALL));
  await ada.undo();
  expect([ada.maze.start, ada.maze.get(0, 0)]).toEqual([[4, 4], WALL]);
  await bo.paint([[7, 7]], WALL).then(() => bo.paint([[7, 7]], OPEN));
  await ada.moveStart([7, 7]);
  await bo.synced().then(() => bo.undo());
  expect([bo.maze.start, bo.maze.get(7, 7)]).toEqual([[7, 7], OPEN]);
});

test("the host takes back one person's drawing, across a resize and a restart, and they cannot redo it", async () => {
  const { host, ada, bo } = await roomWithPeople(server);
  await bo.paint(row(2, 0, 3), 4);
  await ada.paint(row(2, 2, 7), WALL).then(() => ada.moveStart([1, 1]));
  await bo.paint([[2, 6]], WALL);
  await host.resize(12, 12);
  await ada
    .synced()
    .then(() => ada.paint([[2, 9]], 9))
    .then(() => ada.undo());
  await server.restart('SIGTERM');
  await host.undoPerson(ada.me.id);
  await expect(ada.redo()).rejects.toMatchObject({ code: 'no-stroke' });
  expect([await rowOf(bo, 2), bo.maze.start]).toEqual(['4444110111', [0, 0]]);
  expect((await allVersions(bo))[0].get(2, 4)).toBe(WALL);
  await bo.undo();
  expect(await rowOf(bo, 2)).toBe('4444111111');
});

test('strokes of a discarded tab arrive once, with two tabs opening the room at the same time', async () => {
  const { bo, phone, tab } = await withOfflinePhone();
  tab.beginStroke();
  for (const cell of row(4, 0, 5)) tab.paint([cell], WALL);
  tab.endStroke();
  tab.paint([[4, 8]], 3);
  expect(tab.pendingChanges).toBe(2);
  tab.discard();
  const saved = new Map(phone.storage.items);
  phone.goOnline();
  const tabs = await Promise.all([phone.open(), phone.open()]);
  expect(await Promise.all(tabs.map((one) => rowOf(one, 4)))).toEqual(['0000001131', '0000001131']);
  expect(phone.storage.length).toBe(0);
  await bo.paint([[4, 0]], 7);
  for (const [key, value] of saved) phone.storage.setItem(key, value);
  expect(await rowOf(await phone.open(), 4)).toBe('7000001131');
});

test("a discarded tab's answer arrives", async () => {
  const { host, links } = await roomWithPeople(server);
  const phone = await browserOn(server, links.play, 'Phone');
  const tab = await phone.open();
  await host.startRace({ mode: 'shortest', rounds: 1, seconds: null }).then(() => host.skip());
  await inPhase(tab, 'running');
  await phone.goOffline();
  tab.submit(rightAnswer(tab.race));
  tab.discard();
  phone.goOnline();
  const later = await phone.open();
  await later.synced();
  expect(later.race.mine.submitted).toBe(true);
});

test('strokes drawn offline land on a maze that was resized, and History has those that were cut off', async () => {
  const { host, phone, tab } = await withOfflinePhone();
  const strokes = [tab.paint(row(3, 6, 9), WALL), tab.moveStart([1, 1])];
  await host.resize(12, 12).then(() => host.resize(12, 8));
  phone.goOnline();
  await Promise.all(strokes);
  await host.synced();
  expect([host.maze.get(3, 5), host.maze.get(3, 6), host.maze.get(3, 7), host.maze.get(4, 0)]).toEqual([1, 0, 0, 1]);
  expect([host.maze.start, (await tab.version(tab.rescued)).get(3, 9)]).toEqual([[1, 1], WALL]);
});

test('strokes on a maze that was replaced are in History with that maze, and everyone is told who replaced it', async () => {
  const { ada, bo, phone, tab } = await withOfflinePhone();
  await bo.paint([[1, 1]], 8);
  const strokes = [tab.paint([[2, 2]], 5), tab.paint([[3, 3]], 6)];
  await ada.generate({ seed: 1 });
  phone.goOnline();
  for (const stroke of strokes) await expect(stroke).rejects.toMatchObject({ code: 'maze-replaced' });
  const rescued = await tab.version(tab.rescued);
  expect([1, 2, 3].map((i) => rescued.get(i, i))).toEqual([8, 5, 6]);
  expect((await bo.versions()).map(({ cause, by }) => `${cause} ${by}`)).toEqual(['late Phone', 'generate Ada']);
  expect([tab.origin.name, tab.origin.cause, (await tab.version(tab.origin.version)).get(2, 2)]).toEqual([
    'Ada',
    'generate',
    OPEN,
  ]);
  expect([bo.rescued, phone.storage.length]).toEqual([null, 0]);
});

test.each(['stays open', 'is reloaded'])(
  'a stroke that was undone offline is not in History when the maze was replaced, if the tab %s',
  async (fate) => {
    const { ada, phone, tab } = await withOfflinePhone();
    tab.paint([[2, 2]], 5);
    tab.undo();
    tab.redo();
    tab.paint([[3, 3]], 6);
    tab.undo();
    if (fate === 'is reloaded') tab.discard();
    await ada.generate({ seed: 1 });
    phone.goOnline();
    const back = fate === 'is reloaded' ? await phone.open() : tab;
    const refusals = [];
    back.on('refused', ({ code }) => refusals.push(code));
    await back.synced();
    const rescued = await back.version(back.rescued);
    expect([rescued.get(2, 2), rescued.get(3, 3)]).toEqual([5, OPEN]);
    expect(refusals).not.toContain('no-stroke');
  },
);

test.each([
  ['moves that goal, though another was removed', (bo) => bo.removeGoal([9, 9]), (tab) => tab.maze],
  [
    'is in History, if the maze was replaced',
    (bo) => bo.removeGoal([9, 9]).then(() => bo.startOver()),
    (tab) => tab.version(tab.rescued),
  ],
])('a goal that is dragged offline %s', async (_name, meanwhile, mazeOf) => {
  const { links, bo } = await roomWithPeople(server);
  await Promise.all([bo.addGoal([1, 1]), bo.addGoal([2, 2])]);
  const phone = await browserOn(server, links.play, 'Phone');
  const tab = await phone.open();
  await phone.goOffline();
  tab.beginStroke();
  for (const cell of row(1, 2, 4)) tab.moveGoal(cell, 1);
  tab.endStroke();
  await bo.addGoal([1, 3]);
  await meanwhile(bo);
  phone.goOnline();
  await tab.synced();
  expect((await mazeOf(tab)).goals.join(' ')).toBe('1,4 2,2 1,3');
});

test.each([
  ['locked', (host) => host.setAccess({ locked: true })],
  ['removed', (host, id) => host.removePerson(id)],
])("strokes refused as %s stay in their author's browser only", async (_name, shutOut) => {
  const { host, phone, tab } = await withOfflinePhone();
  tab.paint([[2, 2]], 5);
  tab.discard();
  await shutOut(host, tab.me.id);
  phone.goOnline();
  await phone.open().catch(() => {});
  const outboxStorage = new OutboxStorage(phone.storage, host.id);
  await expect.poll(() => withRefused(outboxStorage.refused)?.get(2, 2)).toBe(5);
  await expect.poll(() => outboxStorage.outboxes()).toEqual([]);
  expect([await rowOf(host, 2), await host.versions()]).toEqual(['1111111111', []]);
});

test('a command that was cancelled offline does not run, and later strokes land', async () => {
  const { links, bo } = await roomWithPeople(server);
  await bo.startOver();
  const laptop = await browserOn(server, links.host, 'Teacher');
  const tab = await laptop.open();
  await laptop.goOffline();
  const cancel = new AbortController();
  const { signal } = cancel;
  const commands = [tab.generate({ signal }), tab.restore(tab.origin.version, { signal }), tab.deleteRoom({ signal })];
  cancel.abort();
  for (const command of commands) await expect(command).rejects.toMatchObject({ code: 'cancelled' });
  tab.paint([[2, 2]], 5);
  laptop.goOnline();
  expect([await rowOf(tab, 2), await bo.versions()]).toEqual(['1151111111', [expect.anything()]]);
});

test('a command that is lost on its way, and then cancelled, is not sent again', async () => {
  const { links, bo } = await roomWithPeople(server);
  const laptop = await browserOn(server, links.host, 'Teacher');
  const tab = await laptop.open();
  const cancel = new AbortController();
  laptop.proxy.filter = () => tab.pending === 0;
  tab.generate({ signal: cancel.signal });
  await until(tab, () => tab.pending === 1);
  cancel.abort();
  await laptop.goOffline();
  laptop.goOnline();
  await tab.synced();
  expect(await bo.versions()).toEqual([]);
});

test('a command that waited offline is refused if others drew meanwhile, and what was drawn after it is kept', async () => {
  const { links, bo } = await roomWithPeople(server);
  const laptop = await browserOn(server, links.host, 'Teacher');
  const tab = await laptop.open();
  await laptop.goOffline();
  const commands = [tab.startOver(), tab.generate(), tab.deleteRoom()];
  tab.paint([[6, 6]], 7);
  await bo.paint([[2, 2]], 5);
  laptop.goOnline();
  for (const command of commands) await expect(command).rejects.toMatchObject({ code: 'maze-changed' });
  expect([await rowOf(tab, 2), (await tab.version(tab.rescued)).get(6, 6)]).toEqual(['1151111111', 7]);
  bo.paint([[3, 3]], 5);
  await tab.startOver();
});

test('no number of quick commands pushes a drawn maze out of History', async () => {
  const { ada, bo } = await roomWithPeople(await serve({ env: { RATRACE_VERSIONS: '15' } }));
  for (const cell of row(4, 0, 4)) await ada.paint([cell], 6);
  await bo.synced();
  for (let i = 0; i < 20; i++) await Promise.all([bo.startOver(), bo.resize(11, 11 + (i % 2)), bo.generate()]);
  for (let i = 0; i < 20; i++) await Promise.all([bo.startOver(), bo.paint([[1, 1]], WALL)]);
  const versions = await allVersions(ada);
  expect([versions.length, versions.at(-1).get(4, 4)]).toEqual([15, 6]);
});

test('a fill of many commands keeps the maze as it was before it', async () => {
  const maze = generate({ rows: 401, cols: 401, seed: 2 });
  const { ada } = await roomWithPeople(server, { maze });
  const corridors = [...maze.cells.keys()].filter((cell) => maze.cells[cell] === OPEN).map((cell) => maze.cellAt(cell));
  await ada.paint(
    corridors.filter(([row, col]) => (row + col) % 7 !== 0),
    3,
  );
  expect((await allVersions(ada)).map((version) => version.equals(maze))).toEqual([true]);
  await ada.undo();
  expect(ada.maze.equals(maze)).toBe(true);
});

describeEachDatabase('in random use', (newDatabase) => {
  test.each([1, 2, 3])(
    'every stroke ends in the maze or in History, unless it was taken back (seed %i)',
    async (seed) => {
      const own = await serve({ database: await newDatabase() });
      const random = seededRandom(seed);
      const pick = (items) => items[below(random, items.length)];
      const links = await createRoom(own.origin, { rows: 21, cols: 21 });
      const browsers = await Promise.all(['A', 'B', 'C'].map((name) => browserOn(own, links.play, name)));
      for (const browser of browsers) browser.tabs = [await browser.open(), await browser.open()];
      // Each stroke is mud on a cell of its own, so a maze that has that mud there has that stroke.
      const strokes = new Map();
      const draw = (tab) => {
        const cell = [below(random, tab.maze.rows), below(random, tab.maze.cols)];
        if (cell[0] === cell[1] || strokes.has(`${cell}`)) return null;
        strokes.set(`${cell}`, { cell, value: 2 + below(random, 8) });
        tab.paint([cell], strokes.get(`${cell}`).value);
        return strokes.get(`${cell}`);
      };
      const side = () => pick([15, 21, 25]);
      const actions = [
        ...Array(8).fill(draw),
        (tab) => {
          const stroke = draw(tab);
          if (stroke) Object.assign(stroke, { undone: true }) && tab.undo();
        },
        (tab, _browser, size = side()) => tab.resize(size, size),
        (tab, _browser, size = side()) => (random() < 0.5 ? tab.startOver() : tab.generate({ rows: size, cols: size })),
      ].map(
        (act) =>
          (...args) =>
            void act(...args),
      );
      const slips = [
        (tab, browser) => browser.online && tab.synced(),
        (_tab, browser) => (browser.online ? browser.goOffline() : browser.goOnline()),
        (tab, browser) => {
          browser.tabs = browser.tabs.filter((other) => other !== tab);
          tab.discard();
        },
      ];
      for (let step = 0; step < 220; step++) {
        const browser = pick(browsers);
        if (browser.tabs.length === 0) {
          browser.goOnline();
          browser.tabs = [await browser.open(), await browser.open()];
        }
        await pick([...actions, ...slips])(pick(browser.tabs), browser);
      }
      for (const browser of browsers) {
        browser.goOnline();
        await Promise.all([...browser.tabs, await browser.open()].map((tab) => tab.synced()));
      }

      const judge = await enter(links.watch);
      const mazes = [judge.maze, ...(await allVersions(judge))];
      const has =
        ({ cell, value }) =>
        (maze) =>
          maze.contains(cell) && maze.get(...cell) === value;
      expect(strokes.size).toBeGreaterThan(80);
      expect([...strokes.values()].filter((stroke) => !stroke.undone && !mazes.some(has(stroke)))).toEqual([]);
      expect([...strokes.values()].filter((stroke) => stroke.undone && has(stroke)(judge.maze))).toEqual([]);
      expect(browsers.flatMap(({ storage }) => [...storage.items])).toEqual([]);
    },
  );
});

test('the server logs who is still connected as newcomers pile up', async () => {
  const { links, host } = await roomWithPeople(server);
  for (let joined = 3; joined < 1000; joined += 100) {
    for (const wire of await Promise.all(Array.from({ length: 100 }, () => Wire.join(links.watch))))
      wire.socket.close();
  }
  await host.nameRoom('Still here');
  const store = await openStore(server.database, { exclusive: false });
  const entries = await store.db
    .run(['SELECT body FROM entries WHERE room = $1', host.id])
    .finally(() => store.db.close());
  const seen = entries.map(({ body }) => JSON.parse(body).fact).find(({ type }) => type === 'seen');
  expect(seen.people).toContain(host.me.id);
});
