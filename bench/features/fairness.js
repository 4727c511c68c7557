// Small jobs beside large ones, and the memory that whole-maze replies take.
import { setTimeout } from 'node:timers/promises';
import { createRoom, joinRoom } from '../../dist/node/client.js';
import { generate, Maze, WALL, writers } from '../../dist/node/index.js';
import { launchOurs, using } from '../rooms/launch.js';
import { row, timed } from './rows.js';

const square = (side) => ({ rows: side, cols: side });
const under = (name, ours, most, unit = 'ms') => ({ ...row(name, ours, [`under ${most} ${unit}`, ours < most]), unit });

/** The 95th percentile of 40 turns of `act`, 50 ms apart, while `load` repeats. One turn first starts the threads. */
async function beside(load, act) {
  await act(0);
  const times = [];
  const loading = (async () => {
    for (let turn = 0; times.length < 40; turn++) await load(turn);
  })();
  for (let turn = 1; turn <= 40; turn++) times.push(await setTimeout(50).then(() => timed(() => act(turn))));
  await loading;
  return times.sort((a, b) => a - b)[37];
}

/** A room, and a function that changes the cost of a cell on its path. */
async function roomToDrawIn(origin, side, solver) {
  const { play } = await createRoom(origin, { maze: generate({ ...square(side), seed: side, loops: 0.3 }) });
  const room = await joinRoom(play);
  await room.configure({ solver });
  await room.synced();
  const { path } = room;
  return { room, edit: (turn) => room.paint([path[1 + ((turn * 37) % (path.length - 2))]], 2 + (turn % 8)) };
}

export function smallBesideLarge() {
  return using(launchOurs(), async ({ origin }) => {
    const large = await roomToDrawIn(origin, 2048, 'astar');
    const draw = (turn) => Promise.all([large.edit(turn), setTimeout(50)]);
    const rows = [];
    for (const solver of ['shortest', 'astar']) {
      const { room, edit } = await roomToDrawIn(origin, 400, solver);
      const ms = await beside(draw, (turn) => edit(turn).then(() => room.synced()));
      rows.push(under(`A path by ${solver} at 400, beside drawing with A* at 2,048, p95`, ms, 50));
      room.close();
    }
    await large.room.synced();
    large.room.close();

    const [tiny, huge] = [10, 2048].map((side) => writers.png.write(generate({ ...square(side), seed: 1 })));
    const upload = async (body) => {
      const response = await fetch(`${origin}/api/rooms`, { method: 'POST', body });
      if (!response.ok) throw new Error(await response.text());
      await response.json();
    };
    const ms = await beside(
      () => Promise.all([upload(huge), upload(huge)]),
      () => upload(tiny),
    );
    return [...rows, under('A tiny PNG, beside two uploads at 2,048, p95', ms, 50)];
  });
}

/** The server's largest resident memory, sampled every 20 ms, while three clients read at once. */
export async function wholeMazeReplies() {
  const maze = new Maze(2048, 2048, { goals: [[2046, 0]] });
  for (let row = 1; row < maze.rows; row += 2) {
    const first = row * maze.cols + (row % 4 === 1 ? 0 : 1);
    maze.cells.fill(WALL, first, first + maze.cols - 1);
  }
  const rows = [];
  for (const route of ['path', 'maze']) {
    await using(launchOurs(), async ({ origin, usage }) => {
      const created = await fetch(`${origin}/api/rooms`, { method: 'POST', body: writers.json.write(maze) });
      const { id, keys } = await created.json();
      let [most, left] = [0, 3];
      const read = async () => {
        const headers = { Authorization: `Bearer ${keys.watch}` };
        const { byteLength } = await (await fetch(`${origin}/api/rooms/${id}/${route}`, { headers })).arrayBuffer();
        if (byteLength < maze.cells.length) throw new Error(`GET /${route} gave only ${byteLength} bytes`);
        left--;
      };
      const sample = async () => {
        for (; left > 0; await setTimeout(20)) most = Math.max(most, (await usage()).rss);
      };
      await Promise.all([read(), read(), read(), sample()]);
      rows.push(under(`Memory for GET /${route} three times on a 2,048 serpentine`, most / 1e6, 400, 'MB'));
    });
  }
  return rows;
}
