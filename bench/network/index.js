// A class on one shared link, beside Colyseus at its best patch rate for each case.
import { setTimeout as delay } from 'node:timers/promises';
import { launchLink } from '../link/launch.js';
import { using } from '../rooms/launch.js';
import { ours } from '../rooms/systems.js';
import { rowsOf } from '../rows.js';
import { kinds } from '../solver/mazes.js';
import { median } from '../solver/measure.js';
import { announce } from './announce.js';
import { inClass, RTT, rateName } from './class.js';
import { inGroupsOf } from './groups.js';
import { otherNoise, usualNoise } from './noisy.js';
import { opening } from './opening.js';
import { best, inColyseus, peerName } from './peer.js';
import { pollingAsBrowsers } from './polling.js';

const row = rowsOf('network');
const newMaze = kinds['25% random'];
const PATCHES_MS = [0, 16, 50, 150];
/** For each rate in kbit/s, how far the median may be above the round trip. */
const MEDIAN_MS = new Map([
  [5000, 30],
  [1500, 50],
  [400, 100],
]);
const P99_MS = 100;
const CURSOR_GAP_MS = 150;

const within = (ms, most, rtt = RTT) => [`within ${most} ms of the round trip`, ms <= rtt + most];

async function atEachRate(side, seconds) {
  const maze = newMaze(side);
  const peers = await inColyseus(maze, {}, async (trial) => {
    const runs = new Map();
    let patches = PATCHES_MS;
    for (const kbit of MEDIAN_MS.keys()) {
      const tried = [];
      for (const patchMs of patches) tried.push(await trial(patchMs, kbit, seconds));
      runs.set(kbit, tried);
      // What overloads a link overloads a narrower one.
      patches = patches.filter((_, i) => tried[i].median < Infinity || i === patches.length - 1);
    }
    return runs;
  });
  const rows = [];
  for (const [kbit, most] of MEDIAN_MS) {
    const our = await inClass(ours(), maze, {}, ({ trial }) => trial(kbit, 1.5 * seconds));
    const beside = (name, figure, target) => {
      const peer = best(peers.get(kbit), figure);
      rows.push(row(`${rateName(kbit)}, ${side} a side: ${name}`, 'ms', our[figure], peer[figure], peer.name, target));
    };
    const isWide = kbit === 5000;
    beside('median delay', 'median', within(our.median, most));
    beside('p99 delay', 'p99', isWide ? within(our.p99, P99_MS) : undefined);
    const smooth = [`under ${CURSOR_GAP_MS} ms`, our.cursorGap < CURSOR_GAP_MS];
    beside("p95 between a cursor's moves", 'cursorGap', isWide ? smooth : undefined);
  }
  return rows;
}

async function tenGroups(seconds) {
  const rows = [];
  for (const [kbit, most] of MEDIAN_MS) {
    const our = await inClass(ours(), newMaze(21), { seat: inGroupsOf(3) }, ({ trial }) => trial(kbit, seconds));
    const add = (name, ms, target) =>
      rows.push(row(`Ten groups, ${rateName(kbit)}: ${name} delay`, 'ms', ms, undefined, undefined, target));
    add('median', our.median, within(our.median, most));
    if (kbit === 5000) add('p99', our.p99, within(our.p99, P99_MS));
  }
  return rows;
}

/** The least rate from 100 kbit/s to `most` at which `holds`, to within about a tenth, or Infinity. */
async function leastRate(holds, most) {
  let [low, high] = [100, most];
  while (high / low > 1.15) {
    const middle = Math.round(Math.sqrt(low * high));
    if (await holds(middle)) high = middle;
    else low = middle;
  }
  return high < most ? high : Infinity;
}

async function narrowest(seconds) {
  const maze = newMaze(64);
  const isQuick = (run) => run.median <= RTT + 100;
  const our = await inClass(ours(), maze, {}, ({ trial }) =>
    leastRate(async (kbit) => isQuick(await trial(kbit, seconds)), 6400),
  );
  return inColyseus(maze, {}, async (trial) => {
    const rows = [];
    for (const cursors of [true, false]) {
      let least = { kbit: 6400 };
      for (const patchMs of PATCHES_MS.toReversed()) {
        const holds = async (kbit) => isQuick(await trial(patchMs, kbit, seconds * 0.75, { cursors, giveUpMs: 400 }));
        // Faster patches send more. Once they stop helping, the still faster ones will not.
        if (least.patchMs && !(await holds(least.kbit / 1.1))) break;
        const kbit = await leastRate(holds, least.kbit);
        if (kbit < least.kbit) least = { kbit, patchMs };
      }
      const name = `${peerName(least.patchMs)}${cursors ? '' : ', no cursors'}`;
      const target = ["as a stretch, half of Colyseus's", our <= least.kbit / 2];
      rows.push(row('Narrowest link with the median within 100 ms', 'kbit/s', our, least.kbit, name, target));
    }
    return rows;
  });
}

/** Seconds from `from` until the median of every half second, up to `until`, is within `most` ms of the round trip. */
function recovery(samples, from, until, most) {
  for (let end = until; end > from; end -= 0.5) {
    const sent = samples.filter(({ at }) => at >= (end - 0.5) * 1000 && at < end * 1000);
    if (!(median(sent.map(({ ms }) => ms)) <= RTT + most)) return end === until ? Infinity : end - from;
  }
  return 0;
}

function narrowing() {
  const [warmUp, each] = [3, 7];
  return inClass(ours(), newMaze(64), {}, async ({ trial, setRate }) => {
    const changeRates = async () => {
      await delay(1000 * warmUp).then(() => setRate(400));
      await delay(1000 * each).then(() => setRate(5000));
    };
    const [{ samples, drops }] = await Promise.all([
      trial(5000, 2 * each, { warmUp, giveUpMs: Infinity }),
      changeRates(),
    ]);
    const recovered = (name, seconds) => row(name, 's', seconds, undefined, undefined, ['within 3 s', seconds <= 3]);
    return [
      recovered('Recovery when 5 Mbit/s narrows to 400 kbit/s', recovery(samples, 0, each, MEDIAN_MS.get(400))),
      recovered('Recovery when it widens again', recovery(samples, each, 2 * each, MEDIAN_MS.get(5000))),
      row('Disconnects meanwhile', 'clients', drops, undefined, undefined, ['none', drops === 0]),
    ];
  });
}

function slowPhone(seconds) {
  const system = ours();
  return inClass(system, newMaze(64), {}, async ({ trial, place, server }) => {
    const without = await trial(20_000, seconds);
    const beside = await using(launchLink(server.origin, { kbit: 1000, rtt: 600 }), async (link) => {
      const phone = await system.full(system.via(place, link.origin));
      await link.set({ kbit: 10 });
      return trial(20_000, seconds, { warmUp: 4 }).finally(phone.close);
    });
    const target = ['within 5 ms', beside.median <= without.median + 5];
    return [row('Median delay beside a phone on 10 kbit/s', 'ms', beside.median, without.median, 'without it', target)];
  });
}

async function twoPeople(seconds) {
  const [maze, kbit, pair] = [newMaze(64), 50_000, { people: 2, drawers: 2, rtt: 20 }];
  const our = await inClass(ours(), maze, pair, ({ trial }) => trial(kbit, seconds, { warmUp: 2 }));
  const peer = await inColyseus(maze, pair, (trial) => trial(0, kbit, seconds));
  const name = 'Two people, 50 Mbit/s and a 20 ms round trip: median delay';
  return [row(name, 'ms', our.median, peer.median, peer.name, within(our.median, 5, pair.rtt))];
}

/** Colyseus has no transport but WebSocket. */
async function polling(seconds) {
  const our = await pollingAsBrowsers(() =>
    inClass(ours(), newMaze(64), { blockWebSockets: true }, ({ trial }) => trial(5000, 1.5 * seconds, { warmUp: 4 })),
  );
  return Object.entries({ median: MEDIAN_MS.get(5000), p99: P99_MS }).map(([figure, most]) =>
    row(`5 Mbit/s, all polling: ${figure} delay`, 'ms', our[figure], undefined, undefined, [
      `within ${most} ms of three round trips`,
      our[figure] <= 3 * RTT + most,
    ]),
  );
}

async function announcements() {
  const times = await announce(newMaze(64), 1500, {});
  return times.map(([name, ms]) =>
    row(`${name} at all 30, on 1.5 Mbit/s`, 'ms', ms, undefined, undefined, within(ms, 300)),
  );
}

export async function run({ quick = false, only }) {
  const small = (seconds) => atEachRate(64, seconds);
  const large = (seconds) => atEachRate(512, seconds);
  const cases = {
    usualNoise,
    otherNoise,
    small,
    large,
    tenGroups,
    narrowest,
    narrowing,
    slowPhone,
    twoPeople,
    polling,
    announcements,
    opening,
  };
  const rows = [];
  for (const [name, measureCase] of Object.entries(cases)) {
    if (!only || only === name) rows.push(...(await measureCase(quick ? 2 : 4)));
  }
  return rows;
}
