// A class behind one model link: everyone is a full client, times everyone else's edits, and moves a cursor.
import { setTimeout as delay } from 'node:timers/promises';
import { LiveSolver } from '../../dist/node/index.js';
import { launchLink } from '../link/launch.js';
import { using } from '../rooms/launch.js';
import { allSeen, draw, inBatches, observer } from '../rooms/load.js';
import { scripts } from '../rooms/strokes.js';
import { percentile } from '../solver/measure.js';

export const RTT = 150;
/** The rate while people join, and between trials. */
const WIDE = { kbit: 200_000, queueBytes: 64e6 };
const QUEUE_BYTES = 128 * 1024;
const POINTER_MS = 16;
const CURSOR_WATCHERS = 3;

export const rateName = (kbit) => (kbit >= 1000 ? `${kbit / 1000} Mbit/s` : `${kbit} kbit/s`);

/** Says of each edit to `maze`, in turn, whether it made the path shorter. */
function shortening(maze) {
  const solver = new LiveSolver(maze);
  let steps = solver.solve([]).path.length;
  return (cell) => {
    const before = steps;
    steps = solver.solve([maze.indexOf(cell)]).path?.length ?? Infinity;
    return steps < before;
  };
}

/** Each pointer circles at 12 cells a second. Gives a function that stops them. */
function moveCursors(clients, side) {
  const timers = clients.map((client) => {
    const [row, col, phase] = [side - 16, side - 16, 7].map((most) => 8 + Math.random() * most);
    const move = () => {
      const angle = phase + performance.now() / 500;
      client.moveCursor([row + 6 * Math.sin(angle), col + 6 * Math.cos(angle)]);
    };
    return setInterval(move, POINTER_MS + Math.random() * 2);
  });
  return () => timers.forEach(clearInterval);
}

/** Notes each time that a cursor moves on this client's screen, and how long it had stood still. */
function watchCursors(client, moves) {
  const last = new Map();
  client.onCursors((cursors) => {
    const now = performance.now();
    for (const [id, [row, col]] of cursors) {
      const before = last.get(id);
      if (before?.row === row && before.col === col) continue;
      if (before) moves.push({ at: now, gap: now - before.at });
      last.set(id, { row, col, at: now });
    }
  });
}

async function together(system, place, _maze, people) {
  return { groups: [await inBatches(people, () => system.full(place), 10)], others: [] };
}

/** One maze with its clients, the first of whom draw. */
function drawnBy(clients, maze, drawers) {
  const room = { maze: maze.clone() };
  room.shortens = shortening(room.maze);
  room.hands = scripts(maze, drawers, 2).map((script, index) => ({ client: clients[index], index, script, step: 0 }));
  room.observers = clients.map((client, i) => ({ ...observer(client, room, drawers), hand: room.hands[i] }));
  return room;
}

/** Calls `use` with a class that has joined, whose `trial` has it draw on a link of some rate. */
export function inClass(system, maze, { people = 30, drawers = 10, seat = together, ...settings }, use) {
  return using(system.launch(), (server) =>
    using(launchLink(server.origin, { rtt: RTT, ...WIDE, ...settings }), async (link) => {
      const place = await system.create(server.origin, maze);
      const { groups, others } = await seat(system, system.via(place, link.origin), maze, people);
      const clients = groups.flat();
      const rooms = groups.map((group) => drawnBy(group, maze, drawers / groups.length));
      const moves = [];
      for (const client of clients.slice(-CURSOR_WATCHERS)) watchCursors(client, moves);
      const setRate = (kbit) => link.set({ kbit, queueBytes: QUEUE_BYTES });

      async function trial(kbit, seconds, { warmUp = 3, giveUpMs = 2000, cursors = true } = {}) {
        await link.set(WIDE);
        if (!(await allSeen(rooms, 20_000))) throw new Error(`some edits never arrived with ${system.name}`);
        await setRate(kbit);
        const stopCursors = moveCursors(cursors ? clients : [], maze.cols);
        const ended = new AbortController();
        const readAfter = (wait) =>
          delay(wait * 1000, null, ended)
            .then(async () => ({ ...(await link.set()), at: performance.now() }))
            .catch(() => null);
        const readings = Promise.all([readAfter(warmUp), readAfter(warmUp + seconds - 0.1)]);
        const drawn = await draw(server, rooms, seconds, { warmUp, giveUpMs }).finally(stopCursors);
        ended.abort();
        const [first, last] = await readings;
        const drops = clients.reduce((sum, client) => sum + client.drops(), 0);
        if (!last) return { ...drawn, drops, cursorGap: Infinity };
        const gaps = moves.filter(({ at }) => at > first.at && at < last.at).map(({ gap }) => gap);
        const perSecond = (count) => (1000 * count) / (last.at - first.at);
        const traffic = (way) => ({
          kbit: perSecond(last[way].bytes - first[way].bytes) / 125,
          packets: perSecond(last[way].packets - first[way].packets),
          dropped: last[way].dropped - first[way].dropped,
        });
        const cursorGap = percentile(gaps, 0.95) ?? Infinity;
        return { ...drawn, drops, cursorGap, up: traffic('up'), down: traffic('down') };
      }

      return use({ trial, setRate, clients, place, server, link }).finally(() => {
        for (const client of [...clients, ...others]) client.close();
      });
    }),
  );
}
