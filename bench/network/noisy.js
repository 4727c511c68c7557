// A class on a link whose packets are delayed by noise, beside bare TCP and Colyseus on the same link.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { launchLink } from '../link/launch.js';
import { otherNoises, usualNoises } from '../link/noise.js';
import { using } from '../rooms/launch.js';
import { inBatches } from '../rooms/load.js';
import { ours } from '../rooms/systems.js';
import { rowsOf } from '../rows.js';
import { kinds } from '../solver/mazes.js';
import { median } from '../solver/measure.js';
import { announce } from './announce.js';
import { inClass, rateName } from './class.js';
import { best, inColyseus } from './peer.js';

const row = rowsOf('network');
const newMaze = () => kinds['25% random'](64);
const [RTT, WIDE_KBIT] = [40, 20_000];
const BARE = "bare TCP's round trip";

/** The median round trip of single bytes. Each connection sends one a second, so that none waits behind another. */
async function bareRoundTrip(settings, seconds) {
  const echo = createServer({ noDelay: true }, (socket) => socket.on('error', () => {}).pipe(socket));
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  const times = await using(launchLink(`http://127.0.0.1:${echo.address().port}`, settings), ({ origin }) =>
    inBatches(50, async (index) => {
      const socket = connect({ port: Number(new URL(origin).port), host: '127.0.0.1', noDelay: true });
      const trips = await inBatches(seconds, async (second) => {
        await delay(500 + 20 * index + 1000 * second);
        const began = performance.now();
        socket.write('.');
        await once(socket, 'data');
        return performance.now() - began;
      });
      socket.destroy();
      return trips;
    }),
  );
  echo.close();
  return median(times.flat());
}

/** `targets` gives a figure's target from ours and the other's. */
async function inNoise(noise, kbit, seconds, targets = {}) {
  const [maze, settings] = [newMaze(), { rtt: RTT, noise }];
  const bare = await bareRoundTrip({ ...settings, kbit }, seconds);
  const our = await inClass(ours(), maze, settings, ({ trial }) => trial(kbit, seconds));
  const peers = await inColyseus(maze, settings, async (trial) => {
    const runs = [];
    for (const patchMs of kbit === WIDE_KBIT ? [0, 16, 33] : [50, 100, 150])
      runs.push(await trial(patchMs, kbit, seconds));
    return runs;
  });
  const name = `${noise} on ${rateName(kbit)}`;
  const beside = (figure) => {
    const peer = best(peers, figure);
    const target = targets[figure]?.(our[figure], peer[figure]);
    return row(`${name}: ${figure} delay`, 'ms', our[figure], peer[figure], peer.name, target);
  };
  const rows = [
    row(`${name}: median delay`, 'ms', our.median, bare, BARE, targets.bare?.(our.median, bare)),
    beside('median'),
    beside('p95'),
    row(`${name}: disconnects`, 'clients', our.drops, undefined, undefined, ['none', our.drops === 0]),
  ];
  for (const [step, ms] of targets.announcement ? await announce(maze, kbit, settings) : []) {
    rows.push(row(`${name}: ${step} at all 30`, 'ms', ms, bare, BARE, targets.announcement(ms, bare)));
  }
  return rows;
}

const within = (most) => (ms, other) => [`within ${most} ms`, ms <= other + most];
const ahead = (ms, other) => ['ahead', ms < other];

export async function usualNoise(seconds) {
  const rows = [];
  const wide = { bare: within(30), p95: within(20), announcement: within(300) };
  for (const noise of Object.keys(usualNoises)) rows.push(...(await inNoise(noise, WIDE_KBIT, 1.5 * seconds, wide)));
  rows.push(...(await inNoise('jitter', 1500, 1.5 * seconds, { bare: within(70), median: ahead })));
  rows.push(...(await inNoise('jitter', 400, 1.5 * seconds, { bare: within(150) })));
  return rows;
}

/** Each trial covers whole periods of its noise. */
export async function otherNoise() {
  const rows = [];
  for (const noise of Object.keys(otherNoises))
    rows.push(...(await inNoise(noise, WIDE_KBIT, noise === 'upload' ? 10 : 8)));
  return rows;
}
