// People who draw on a fixed schedule, and one in each room who times how long their edits take to arrive.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { search } from '../../dist/node/index.js';
import { scripts } from './strokes.js';

const CELL_MS = 50;
const LOOK_AHEAD = 8;
const HOPELESS = { samples: [], median: Infinity, p95: Infinity, p99: Infinity };
/** An edit is timed from when it is sent or, if the load is later than a timer's usual slack, from when it was due. */
const SLACK_MS = 2;

export async function inBatches(count, make, size = 50) {
  const made = [];
  while (made.length < count) {
    made.push(
      ...(await Promise.all(
        Array.from({ length: Math.min(size, count - made.length) }, (_, i) => make(made.length + i)),
      )),
    );
  }
  return made;
}

/**
 * Servers send in the order of joining, or in its reverse. So a room of over 100 has an observer at its head, its middle
 * and its tail, and their delays are pooled. A smaller room has one.
 */
export async function fillRoom(system, origin, maze, { clients, drawers, full = false, observeVia }) {
  const place = await system.create(origin, maze);
  const room = { maze: maze.clone(), clients: [], crowds: [], observers: [], onSeen: () => {} };
  const join = async (count) =>
    room.clients.push(...(await inBatches(count, () => system[full ? 'full' : 'light'](place))));
  const observe = async () =>
    room.observers.push(observer(await system.full(observeVia?.(place) ?? place), room, drawers));
  if (clients > 100) {
    await observe();
    await join(drawers);
    for (const round of [Math.floor, Math.ceil]) {
      room.crowds.push(await crowd(system, place, round((clients - drawers - 3) / 2)));
      await observe();
    }
  } else await join(clients - 1).then(observe);
  room.hands = scripts(maze, drawers).map((script, index) => ({ client: room.clients[index], index, script, step: 0 }));
  return room;
}

/** Between them, a room's two crowds send cursors as often as a room of any size does when every pointer is moving. */
async function crowd({ kind }, place, count) {
  const child = fork(new URL('crowd.js', import.meta.url), [
    JSON.stringify({ kind, place, count, cursorsPerSecond: 250 }),
  ]);
  await once(child, 'message');
  return { moveCursors: () => child.send('move'), close: () => child.kill() };
}

/** Tells the room when each edit reaches this client. `unseen` is, for each drawer, the edits that have not. */
export function observer(client, room, drawers) {
  const unseen = Array.from({ length: drawers }, () => []);
  client.onChange(() => {
    const now = performance.now();
    for (const edits of unseen) {
      for (let count = arrived(client, edits); count > 0; count = arrived(client, edits)) {
        for (const edit of edits.splice(0, count)) room.onSeen(edit, now);
      }
    }
  });
  return { ...client, unseen };
}

/** A drawer's edits arrive in order. So one that shows vouches for those before it, which may have been overwritten. */
function arrived(client, edits) {
  for (let i = 0; i < Math.min(edits.length, LOOK_AHEAD); i++) {
    const edit = edits[i];
    if (edits.findIndex(({ cell }) => cell === edit.cell) < i) break;
    if (client.holds(edit.cell, edit.value)) return client.hasPathFor(edit) ? i + 1 : 0;
  }
  return 0;
}

export function emptyRoom({ clients, crowds = [], observers = [] }) {
  for (const client of [...clients, ...crowds, ...observers]) client.close();
}

/**
 * Draws for a warm-up and then for `seconds`. Gives the delays of the second part, and the server's share of a core.
 * If most edits are taking over `giveUpMs`, it stops early, and the delays are infinite.
 */
export async function draw(server, rooms, seconds, { warmUp = 1, giveUpMs = Infinity } = {}) {
  const samples = [];
  const began = performance.now();
  const [from, until] = [began + warmUp * 1000, began + (warmUp + seconds) * 1000];
  const turns = rooms.flatMap((room) => room.hands.map((hand) => ({ room, hand, phase: Math.random() * CELL_MS })));
  turns.sort((a, b) => a.phase - b.phase);
  for (const room of rooms) room.onSeen = ({ at }, now) => at >= from && samples.push({ at: at - from, ms: now - at });
  const queues = rooms.flatMap(({ observers }) => observers.flatMap(({ unseen }) => unseen));
  const isHopeless = (now) => queues.filter(([edit]) => now - edit?.at > giveUpMs).length > queues.length / 2;
  let start;

  for (let turn = 0; ; turn++) {
    const { room, hand, phase } = turns[turn % turns.length];
    const due = began + Math.floor(turn / turns.length) * CELL_MS + phase;
    if (due >= until) break;
    if (due >= from) start ??= server.usage();
    if (turn % turns.length === 0 && isHopeless(due)) return Promise.resolve(start).then(() => HOPELESS);
    if (due > performance.now()) await delay(due - performance.now());
    const { cell, value } = hand.script[hand.step++ % hand.script.length];
    if (room.maze.get(...cell) === value) continue;
    room.maze.set(...cell, value);
    const edit = { cell, value, shortens: room.shortens?.(cell), at: Math.min(performance.now(), due + SLACK_MS) };
    for (const { unseen, hand: own } of room.observers) if (own !== hand) unseen[hand.index].push(edit);
    hand.client.edit(cell, value);
  }

  const [before, after] = [await start, await server.usage()];
  await allSeen(rooms, 2000);
  samples.push(...queues.flat().map(({ at }) => ({ at: at - from, ms: Infinity })));
  const delays = samples.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    samples,
    median: delays[delays.length >> 1],
    p95: delays[Math.floor(delays.length * 0.95)],
    p99: delays[Math.floor(delays.length * 0.99)],
    cpu: (100 * (after.cpuMs - before.cpuMs)) / (after.at - before.at),
  };
}

/** Waits up to `ms` for every edit to arrive, and says whether they did. Then every path must be a cheapest one. */
export async function allSeen(rooms, ms) {
  const observers = rooms.flatMap((room) => room.observers);
  const isDone = () =>
    observers.every(({ unseen, isLagging }) => unseen.every(({ length }) => !length) && !isLagging());
  for (let waited = 0; waited < ms && !isDone(); waited += 20) await delay(20);
  if (isDone()) rooms.forEach(checkCost);
  return isDone();
}

function checkCost({ maze, observers }) {
  const { cost = null } = search(maze);
  for (const { steps } of observers) {
    if (steps() !== cost) throw new Error(`a server's path costs ${steps()}, but the cheapest costs ${cost}`);
  }
}
