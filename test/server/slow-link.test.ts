import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { generate, solve, WALL } from '../../shared/index.ts';
import { enter, roomWithPeople, TestServer, until, via } from '../harness.ts';
import { proxyTo } from '../proxy.ts';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

test('a large room comes in pieces with progress, little of it at a time, and with the edits made meanwhile', async () => {
  const proxy = await proxyTo(server);
  const maze = generate({ rows: 1000, cols: 1000, algorithm: 'random', seed: 1 });
  const links = await createRoom(server.origin, { maze });
  const ada = await enter(links.play);
  // No receipt gets through until the edit is stored.
  const held = [];
  let bytes = 0;
  proxy.filter = (link, data, upwards) => {
    if (!upwards) bytes += data.length;
    return !(upwards && bytes > 2000 && held.push(() => link.back.write(data)));
  };
  const shares = [];
  const joining = enter(via(links.watch, proxy), { onProgress: (share) => shares.push(share) });
  await expect.poll(() => shares.length).toBeGreaterThan(0);
  await ada.paint([[500, 500]], 7);
  await ada.synced();
  expect(bytes).toBeLessThan(20_000);
  proxy.filter = () => true;
  for (const release of held) release();
  const late = await joining;
  await late.synced();
  expect([late.maze.equals(ada.maze), late.maze.get(500, 500), late.path]).toEqual([true, 7, ada.path]);
  expect(shares.length).toBeGreaterThan(4);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test.each(['shortest', 'dfs', 'astar'])(
  'the path by %s is predicted offline, and the server then agrees',
  async (solver) => {
    const proxy = await proxyTo(server);
    const { links, host } = await roomWithPeople(server, { maze: generate({ rows: 21, cols: 21, seed: 4, loops: 1 }) });
    await host.configure({ solver });
    const ada = await enter(via(links.play, proxy));
    await ada.synced();
    const first = ada.path;
    expect(ada.predictedPath).toBe(first);
    proxy.filter = () => false;
    proxy.cut();
    await until(ada, () => ada.status === 'offline');
    for (const edit of [
      () => ada.paint([first[20]], WALL),
      () => ada.moveStart(first[3]),
      () =>
        ada.paint(
          [
            [9, 9],
            [9, 10],
            [10, 9],
          ],
          1,
        ),
      () => ada.undo(),
      () => ada.setMoves(8),
    ]) {
      edit();
      expect(ada.predictedPath).toEqual(solve(ada.maze, { algorithm: solver }).path);
      expect(ada.path).toBe(first);
    }
    const predicted = ada.predictedPath;
    const shown = new Set();
    ada.on('change', () => shown.add(`${ada.predictedPath}`));
    proxy.filter = () => true;
    proxy.cut();
    await ada.synced();
    expect([ada.path, [...shown]]).toEqual([predicted, [`${predicted}`]]);
    await ada.configure({ showPath: false });
    ada.paint([[5, 5]], 3);
    expect([ada.predictedPath, ada.prediction]).toEqual([null, null]);
  },
);
