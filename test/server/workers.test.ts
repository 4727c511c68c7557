import { once } from 'node:events';
import { get } from 'node:http';
import express from 'express';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { pathJson, streamJson } from '../../server/http/json-stream.ts';
import { ThreadedSolver } from '../../server/rooms/path/threaded-solver.ts';
import { TimedSolver } from '../../server/rooms/path/timed-solver.ts';
import { lanes, threadFor } from '../../server/workers/lanes.ts';
import { Workers } from '../../server/workers/pool.ts';
import { Thread } from '../../server/workers/thread.ts';
import { packCells, packMaze } from '../../shared/encoding/pack.ts';
import { RoomError } from '../../shared/errors.ts';
import { generate, Maze, search, solve, WALL } from '../../shared/index.ts';
import { solverNames } from '../../shared/solvers/names.ts';
import { enter, serve } from '../harness.ts';
import { api } from '../wire.ts';

const workers = new Workers();
afterAll(() => workers.close());
const square = (side) => ({ rows: side, cols: side });

test('jobs of different sizes or lanes never share a thread, but for the quickest', () => {
  const threads = Object.entries(lanes).flatMap(([lane, { upTo }]) =>
    [...upTo, Infinity].map((cells) => threadFor(lane, cells).name),
  );
  expect(new Set(threads).size).toBe(threads.length - 1);
  expect(threadFor('puzzles', 16 * 16)).toEqual(threadFor('mazes', 64 * 64));
  expect(threadFor('mazes', 10 * 10)).toEqual(threadFor('mazes', 64 * 64));
  const solvers = [64, 400, 1024, 2048].flatMap((side) =>
    ['shortest', 'astar'].map((solver) => workers.forSolver(square(side), solver)),
  );
  expect(new Set(solvers).size).toBe(8);
});

test('a call gets its arguments as they were, moves a buffer, and keeps the code of a refusal', async () => {
  const thread = new Thread('maze-worker', { niceness: 0 });
  onTestFinished(() => thread.close());
  const maze = new Maze(3, 3);
  const [expected, packing] = [packCells(maze.cells), thread.call('packCells', maze.cells)];
  maze.cells.fill(WALL);
  expect(await packing).toEqual(expected);
  const file = new TextEncoder().encode('{').buffer;
  const error = await thread.call('read', file, {}, { apart: false }).catch((error) => error);
  expect(error).toBeInstanceOf(RoomError);
  expect([error.code, file.byteLength]).toEqual(['bad-file', 0]);
});

test('a worker that dies or is closed rejects its calls, and a dead one is started again', async () => {
  const broken = new Thread('sqlite-worker', { file: null });
  const outcomes = await Promise.allSettled([broken.call('open'), broken.call('open')]);
  expect(outcomes.map(({ reason }) => reason.code)).toEqual(['ERR_INVALID_ARG_TYPE', 'ERR_INVALID_ARG_TYPE']);
  await expect(broken.call('open')).rejects.toSatisfy((error) => error !== outcomes[0].reason);
  const thread = new Thread('maze-worker', { niceness: 0 });
  const refused = expect(thread.call('generate', square(2048))).rejects.toMatchObject({ code: 'unavailable' });
  await thread.close();
  await refused;
});

test('an idle thread stops unless it is held, and the next call starts it again', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const thread = new Thread('maze-worker', { niceness: 0 }, 1000);
  onTestFinished(() => vi.useRealTimers() && thread.close());
  const maze = packMaze(new Maze(3, 3));
  const release = thread.hold();
  await thread.call('openSolver', 1, maze, {}, new Int32Array(1));
  vi.advanceTimersByTime(5000);
  await thread.call('solveAgain', 1, [], maze);
  release();
  vi.advanceTimersByTime(5000);
  await expect(thread.call('solveAgain', 1, [], maze)).rejects.toThrow('has restarted');
});

test.each(solverNames.filter((name) => name !== 'shortest'))(
  '%s can be dropped, and solves rightly after',
  (algorithm) => {
    const maze = generate({ ...square(301), algorithm: 'kruskal', seed: 3 });
    let dropped = true;
    const solver = new TimedSolver(maze, { algorithm }, () => dropped);
    expect(solver.solve([])).toBe(null);
    dropped = false;
    expect(solver.solve([]).found).toEqual(search(maze, { algorithm }));
  },
);

test.each([
  ['slow solves are dropped until the room has waited as long as one takes', 1000, [0, 0, 0, 1, 0, 0, 0, 1]],
  ['quick solves are never dropped', 30, [1, 1, 1, 1, 1, 1, 1, 1]],
])('with an edit during every solve, %s', async (_, ms, expected) => {
  let [now, flag] = [0, null];
  const thread = {
    hold: () => () => {},
    async call(name, ...args) {
      if (name === 'openSolver') flag = args[3];
      await null;
      return flag[0] ? null : { ms };
    },
  };
  const drawing = { maze: new Maze(3, 3) };
  const solver = new ThreadedSolver(thread, {}, () => now);
  await solver.solve(drawing, []);
  const finished = [];
  for (const _ of expected) {
    const solving = solver.solve(drawing, []);
    now += ms / 4;
    solver.outdate();
    finished.push((await solving) ? 1 : 0);
  }
  expect(finished).toEqual(expected);
});

test('a room whose searches are outdated by edits and by a change of solver ends with the right path', async () => {
  const maze = generate({ ...square(901), seed: 2, loops: 0.5 });
  const links = await createRoom((await serve()).origin, { maze });
  const room = await enter(links.play);
  await room.configure({ solver: 'bidirectional' });
  for (const solver of ['astar', 'dijkstra']) {
    await room.configure({ solver });
    await room.synced();
    const { path } = room;
    for (let i = 1; i <= 5; i++) await room.paint([path[i * 200]], i % 2 ? 9 : WALL);
    const reply = await (await api(links.play, '/path')).json();
    expect(reply).toMatchObject(solve(room.maze, { algorithm: solver }));
  }
});

test.each([1, 4095, 4096, 4097, 8192])('a streamed path of %i cells is the JSON of the whole', (cols) => {
  const maze = new Maze(1, cols);
  expect([...pathJson({ cols }, search(maze))].join('')).toBe(JSON.stringify({ cols, ...solve(maze) }));
});

test('an endless reply is made only as it is read, and ends when its client leaves', async () => {
  let made = 0;
  let streaming;
  function* pieces() {
    for (; ; made++) {
      yield 'x'.repeat(65_536);
    }
  }
  const app = express().get('/', (_, response) => {
    streaming = streamJson(response, pieces());
  });
  const server = app.listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const [response] = await once(get(`http://127.0.0.1:${server.address().port}`), 'response');
  // Without back-pressure, each turn of the event loop would make a piece.
  for (let turn = 0; turn < 2000; turn++) await new Promise(setImmediate);
  expect(made).toBeLessThan(500);
  response.destroy();
  await streaming;
});
