// What a teacher and a student with a file wait for, at the usual size and at ten times it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import jpeg from 'jpeg-js';
import { createRoom, joinRoom } from '../../dist/node/client.js';
import { formatPath, generate, solve, WALL } from '../../dist/node/index.js';
import { CLI, launchOurs, using } from '../rooms/launch.js';
import { inBatches } from '../rooms/load.js';
import { inPhase, row, timed, until } from './rows.js';

/** Each step runs until every pupil's client holds its result. */
export async function lesson() {
  const rows = [];
  for (const [count, side] of [
    [30, 11],
    [300, 35],
  ]) {
    await using(launchOurs(), async ({ origin }) => {
      const step = async (name, action) => rows.push(row(`${name}, ${count} pupils`, await timed(action)));
      const links = await createRoom(origin);
      const host = await joinRoom(links.host);
      const pupils = await inBatches(count, (i) => joinRoom(links.play, { name: `Pupil ${i}` }));
      const all = (action) => Promise.all(pupils.map(action));
      await until(host, ({ people }) => people.length > count);

      let groups;
      await step('split into groups, and join them', async () => {
        host.startGroups({ size: 3, rows: side, cols: side });
        groups = await all(async (room) =>
          joinRoom((await until(room, () => room.group)).group, { token: room.token }),
        );
      });
      await Promise.all(groups.map((room, i) => room.paint([[1 + (i % (side - 2)), 1]], WALL)));
      await step('call everyone back', async () => {
        await host.endGroups();
        await Promise.all([host.synced(), all((room) => until(room, () => !room.group))]);
      });

      const position = { solvers: ['bfs'], order: null, step: 4, speed: 0 };
      await step('ask the room, all answer, and show the spread', async () => {
        host.present({ ...position, ask: 'open' });
        await all(async (room) => (await until(room, ({ settings }) => settings.presenting)).guess([1, 0]));
        host.present({ ...position, ask: 'spread' });
        await all((room) => until(room, ({ settings }) => settings.presenting.poll.cells.length === count));
      });

      await step('make a challenge of the set', () => host.createChallenge({ mazes: 'set' }));
      await step('start a race on the set', () => {
        host.startRace({ mazes: 'set', hostPlays: false });
        return all((room) => inPhase(room, 'countdown'));
      });
      for (const room of [host, ...pupils, ...groups]) room.close();
    });
  }
  return rows;
}

/** The command line from start to exit, and the same file by HTTP. */
export function files() {
  return using(launchOurs(), async ({ origin }) => {
    const folder = mkdtempSync(join(tmpdir(), 'ratrace-bench-'));
    const ratrace = (...args) => execFileSync(process.execPath, [CLI, ...args], { cwd: folder, maxBuffer: 2 ** 28 });
    const rows = [];
    for (const side of [41, 411]) {
      const step = async (name, action) => rows.push(row(`${name}, ${side} a side`, await timed(action)));
      const size = ['--rows', side, '--cols', side];
      await step('generate --difficulty hard', () => ratrace('generate', ...size, '--difficulty', 'hard'));

      const maze = generate({ rows: side, cols: side, seed: side });
      const lines = Array.from({ length: side }, (_, at) => [...maze.cells.subarray(at * side, (at + 1) * side)]);
      const text = lines.map((cells) => cells.map((cell) => (cell === WALL ? '🌲' : '🟫')).join('')).join('\n');
      writeFileSync(join(folder, 'maze.txt'), text);
      writeFileSync(join(folder, 'path.txt'), formatPath(solve(maze).path));
      const legend = ['--legend', 'wall=🌲', '--legend', 'open=🟫'];
      await step('solve emoji with a legend', () => ratrace('solve', 'maze.txt', ...legend));
      await step('check a path', () => ratrace('check', 'maze.txt', 'path.txt', ...legend));
      await step('convert to a thin-wall PNG', () => ratrace('convert', 'maze.txt', 'maze.png', ...legend));

      const photo = photoOf(lines);
      writeFileSync(join(folder, 'maze.jpg'), photo);
      await step('solve a JPEG', () => ratrace('solve', 'maze.jpg'));
      await step('make a room of that JPEG by HTTP', async () => {
        const reply = await fetch(`${origin}/api/rooms`, { method: 'POST', body: photo });
        if (!reply.ok) throw new Error(await reply.text());
      });
    }
    rmSync(folder, { recursive: true });
    return rows;
  });
}

const CELL_PIXELS = 6;

function photoOf(lines) {
  const width = lines.length * CELL_PIXELS;
  const cellAt = (pixel) => lines[Math.floor(pixel / width / CELL_PIXELS)][Math.floor((pixel % width) / CELL_PIXELS)];
  const data = Uint8Array.from({ length: width * width * 4 }, (_, at) => (cellAt(at >> 2) === WALL ? 0 : 255));
  return jpeg.encode({ width, height: width, data }, 80).data;
}
