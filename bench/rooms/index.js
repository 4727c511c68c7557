// Rooms beside the peers: from one client's edit to another client holding it and its path.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Maze, OPEN, WALL } from '../../dist/node/index.js';
import { postgresPrograms, TestPostgres } from '../../test/postgres.js';
import { rowsOf } from '../rows.js';
import { below, kinds } from '../solver/mazes.js';
import { time } from '../solver/measure.js';
import { peers } from '../solver/peers.js';
import { launch, launchOurs, using } from './launch.js';
import { draw, emptyRoom, fillRoom, inBatches } from './load.js';
import { colyseus, dial, ours, textbook } from './systems.js';

const CLASS = { clients: 30, drawers: 10, full: true };
const HALL = { clients: 1000, drawers: 50 };
const SCHOOL = { clients: 10, drawers: 3 };
/** The slowest patches that leave Colyseus room to solve within a p99 of 50 ms. */
const SCHOOL_PATCH_MS = 30;
const newMaze = kinds['25% random'];

const row = rowsOf('rooms');

/**
 * The fastest peer solver on this maze, with what it must do between searches, as a live server must. l1-path-finder is
 * left out, since it would build its planner again for every edit.
 */
function fastestPeer(maze) {
  const timed = peers
    .filter((peer) => peer.accepts(maze) && peer.name !== 'l1-path-finder' && peer.isExact(maze))
    .map((peer) => {
      const loaded = peer.load(maze);
      const solve = () => [loaded.reset?.(), loaded.solve(maze.start, maze.goals[0])];
      return { name: peer.name, ms: time(maze.cols > 100 ? 15 : 200, solve).ms };
    });
  return timed.sort((a, b) => a.ms - b.ms)[0].name;
}

function inRoom(system, maze, people, use) {
  return using(system.launch(), async (server) => {
    const room = await fillRoom(system, server.origin, maze, people);
    return use(server, room).finally(() => emptyRoom(room));
  });
}

const measure = (system, maze, people, seconds) =>
  inRoom(system, maze, people, (server, room) => draw(server, [room], seconds, { warmUp: 3 }));

/** Colyseus's CPU falls as its patches slow down, so it gets the slowest that still give our p99, within a tenth. */
async function colyseusAt(p99, maze, seconds) {
  let patchMs = Math.max(4, Math.round(p99 * 0.75));
  const tried = [];
  while (tried.length < 4 && !tried.some((run) => run.patchMs === patchMs || Math.abs(run.p99 / p99 - 1) < 0.1)) {
    const run = await measure(colyseus('ratrace', patchMs), maze, HALL, seconds);
    tried.push({ ...run, patchMs, name: `Colyseus, ${patchMs} ms patches` });
    patchMs = Math.max(4, Math.round(patchMs + Math.max(-patchMs / 2, p99 - run.p99)));
  }
  return tried.sort((a, b) => Math.abs(a.p99 - p99) - Math.abs(b.p99 - p99))[0];
}

async function hall(seconds) {
  const maze = newMaze(64);
  const [our, withCursors] = await inRoom(ours(), maze, HALL, async (server, room) => {
    const plain = await draw(server, [room], seconds, { warmUp: 3 });
    for (const crowd of room.crowds) crowd.moveCursors();
    return [plain, await draw(server, [room], seconds)];
  });
  const peer = await colyseusAt(our.p99, maze, seconds);
  return [
    row('Hall: CPU at the same p99', '% of a core', our.cpu, peer.cpu, peer.name, [
      'within 1.3x',
      our.cpu <= 1.3 * peer.cpu,
    ]),
    row('Hall: CPU with cursors', '% of a core', withCursors.cpu, our.cpu, 'without them', [
      'under a fifth more',
      withCursors.cpu < 1.2 * our.cpu,
    ]),
    row('Hall: p99 delay', 'ms', our.p99, peer.p99, peer.name),
    row('Hall: median delay', 'ms', our.median, peer.median, peer.name),
  ];
}

/** What the library alone costs the hall: a server that does nothing but send everyone 25 frames a second. */
async function bareHall(seconds) {
  const cpuWith = (library) =>
    using(launch('servers/bare.js', [library]), async (server) => {
      const clients = await inBatches(HALL.clients, () => dial(server.origin));
      for (const { socket } of clients) socket.send('40');
      await delay(2000);
      const [before, after] = [await server.usage(), await delay(1000 * seconds).then(() => server.usage())];
      emptyRoom({ clients });
      return (100 * (after.cpuMs - before.cpuMs)) / (after.at - before.at);
    });
  return [
    row('Hall: CPU of socket.io alone', '% of a core', await cpuWith('socket.io'), await cpuWith('ws'), 'ws alone'),
  ];
}

/** Adds rooms, an eighth more at a time, until p99 is over 50 ms twice running. */
function roomsHeld(system, mazes, seconds, from) {
  return using(system.launch(), async (server) => {
    const rooms = [];
    const holds = async () => (await draw(server, rooms, seconds)).p99 < 50;
    let held = 0;
    for (let count = from; ; count = held === 0 ? Math.ceil(count / 2) : Math.ceil(count * 1.125)) {
      while (rooms.length > count) emptyRoom(rooms.pop());
      while (rooms.length < count)
        rooms.push(await fillRoom(system, server.origin, mazes[rooms.length % mazes.length], SCHOOL));
      if ((await holds()) || (await holds())) held = count;
      else if (held > 0 || count === 1) break;
    }
    rooms.forEach(emptyRoom);
    return held;
  });
}

async function school(seconds) {
  const mazes = Array.from({ length: 16 }, () => newMaze(256));
  const our = await roomsHeld(ours(), mazes, seconds / 2, 70);
  const name = 'School: rooms held at p99 under 50 ms';
  const rows = [row(name, 'rooms', our, undefined, undefined, ['100 or more', our >= 100])];
  for (const [system, times, from] of [
    [colyseus(fastestPeer(mazes[0]), SCHOOL_PATCH_MS), 5, 4],
    [textbook, 10, 1],
    [colyseus('ratrace', SCHOOL_PATCH_MS), 0.9, 70],
  ]) {
    const peer = await roomsHeld(system, mazes, seconds / 2, from);
    const target = [`${times}x as many`, our >= times * Math.max(1, peer)];
    rows.push(row(name, 'rooms', our, peer, system.name, target));
  }
  return rows;
}

/** A regeneration touches about 1% of the small room's edits, so its p99 needs a long run to be steady. */
function besideHugeRoom(seconds) {
  return inRoom(ours(), newMaze(64), SCHOOL, async (server, room) => {
    const alone = await draw(server, [room], 4 * seconds, { warmUp: 3 });
    const scribbler = fork(new URL('scribbler.js', import.meta.url), [server.origin]);
    await once(scribbler, 'message');
    const { p99 } = await draw(server, [room], 8 * seconds, { warmUp: 3 }).finally(() => scribbler.kill());
    const target = ['at most double, or 5 ms more', p99 <= Math.max(2 * alone.p99, alone.p99 + 5)];
    return [row("A small room's p99 beside a 2,048 x 2,048 one", 'ms', p99, alone.p99, 'alone', target)];
  });
}

function memory() {
  const system = ours({ env: { RATRACE_IDLE_SECONDS: '1' } });
  return using(system.launch(), async (server) => {
    const maze = newMaze(64);
    const heap = async () => (await server.usage({ collect: true })).heapUsed / 1e6;
    const visit = async (count) => {
      const rooms = await inBatches(
        count,
        async () => {
          const place = await system.create(server.origin, maze);
          const crowd = await inBatches(10, () => system.light(place));
          for (const client of crowd) client.edit([below(64), below(64)], below(2));
          return { clients: crowd };
        },
        10,
      );
      await delay(1000);
      const { rss } = await server.usage();
      const full = await heap();
      rooms.forEach(emptyRoom);
      await delay(count > 100 ? 6000 : 3000);
      return { rss: rss / 1e6, full, empty: await heap() };
    };
    // The first large visit also fills caches and compiles code, which stays. A leak would show again in the second.
    const [warm, first, second] = [await visit(20), await visit(1000), await visit(1000)];
    const name = '10,000 clients in 1,000 rooms';
    const returned = ['gives back 95% of its growth', first.empty - warm.empty < 0.05 * (first.full - warm.empty)];
    return [
      row(`${name}: resident memory`, 'MB', first.rss, undefined, undefined, ['under 500 MB', first.rss < 500]),
      row(`${name}: heap after they leave`, 'MB', first.empty, warm.empty, 'before they came', returned),
      row(`${name}: heap while they are in`, 'MB', first.full),
      row(`${name}: heap after as many again`, 'MB', second.empty, first.empty, 'after the first'),
    ];
  });
}

function bytesPerEdit() {
  const system = ours();
  return using(system.launch(), async ({ origin }) => {
    const sizes = [];
    for (const side of [16, 2048]) {
      // One corridor down the left and along the bottom, with a way round its second cell.
      const maze = new Maze(side, side, { cells: new Uint8Array(side * side) });
      for (let i = 0; i < side; i++)
        for (const cell of [
          [i, 0],
          [side - 1, i],
          [i % 3, 1],
        ])
          maze.set(...cell, OPEN);
      const client = await system.light(await system.create(origin, maze));
      await delay(1000);
      const before = client.bytes;
      client.edit([1, 0], WALL);
      await delay(500);
      sizes.push(client.bytes - before);
      client.close();
    }
    // Longer numbers, and a second frame for the path of a maze that is solved off the main thread.
    return [
      row('Bytes for one edit at 2,048 a side', 'bytes', sizes[1], sizes[0], 'at 16 a side', [
        'does not grow',
        sizes[1] <= sizes[0] + 50,
      ]),
    ];
  });
}

async function acrossServers(seconds) {
  if (!postgresPrograms) {
    console.error('Skipping the delay across two servers: PostgreSQL was not found.');
    return [];
  }
  const postgres = await new TestPostgres().start();
  try {
    const [maze, database] = [newMaze(64), await postgres.database()];
    const one = await measure(ours({ database }), maze, CLASS, seconds);
    const two = await using(launchOurs({ database }), ({ origin }) => {
      const observeVia = (place) => ours().via(place, origin);
      return measure(ours({ database }), maze, { ...CLASS, observeVia }, seconds);
    });
    return [
      row('Class across two servers: median delay', 'ms', two.median, one.median, 'one, on PostgreSQL', [
        'within 5 ms',
        two.median <= one.median + 5,
      ]),
      row('Class across two servers: p99 delay', 'ms', two.p99, one.p99, 'one, on PostgreSQL'),
    ];
  } finally {
    await postgres.dispose();
  }
}

export async function run({ quick = false, only }) {
  const cases = { hall, bareHall, school, besideHugeRoom, memory, bytesPerEdit, acrossServers };
  const rows = [];
  for (const [name, measureCase] of Object.entries(cases)) {
    if (!only || only === name) rows.push(...(await measureCase(quick ? 3 : 8)));
  }
  return rows;
}
