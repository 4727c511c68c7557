// A race: its start, Detour's par, and the reveal's frames on a projector.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom, joinRoom } from '../../dist/node/client.js';
import { bestDetour, solve } from '../../dist/node/index.js';
import { percentile } from '../solver/measure.js';
import { scriptPerFrame } from './frames.js';

const RUN_MS = 3000;
const ORDERS = ['RDLU', 'LURD', 'ULDR', 'DRUL', 'UDLR', 'LRUD', 'DLUR', 'RULD'];

function reach(room, phase) {
  return new Promise((resolve) => {
    const look = () => room.race?.phase === phase && resolve(stop());
    const stop = room.on('change', look);
    look();
  });
}

/** Milliseconds to start the slowest race to make: the most rounds of the hardest Detour, alone, so with rivals. */
export async function starting(origin, times) {
  const host = await joinRoom((await createRoom(origin)).host);
  const all = [];
  for (let i = 0; i < times; i++) {
    const began = performance.now();
    await host.startRace({ mode: 'detour', rounds: 20, difficulty: 'hard' });
    all.push(performance.now() - began);
    await host.endRace();
  }
  host.close();
  return percentile(all, 0.5);
}

/** Milliseconds that `bestDetour` takes on each of 20 boards for each race, as a server deals them. */
export async function pars(origin, difficulty, races) {
  const host = await joinRoom((await createRoom(origin)).host);
  const boards = [];
  for (let i = 0; i < races; i++) {
    await host.startRace({ mode: 'detour', rounds: 20, difficulty });
    while (host.race.phase !== 'finished') {
      await host.skip();
      boards.push(host.race);
      await host.skip();
      await reach(host, 'reveal');
      await host.skip();
    }
  }
  host.close();
  const times = boards.map(({ maze, walls }) => {
    const began = performance.now();
    if (!bestDetour(maze, walls, { effort: 5 }).proven) throw new Error('a generated board was not proven');
    return performance.now() - began;
  });
  return { side: boards[0].maze.cols, walls: boards[0].walls, times };
}

/** Frames a second, and script in each frame, while the rats run. The racers give many different answers. */
export async function revealing(browser, origin, count) {
  const links = await createRoom(origin);
  const host = await joinRoom(links.host);
  const racers = [];
  while (racers.length < count) {
    const batch = Array.from({ length: Math.min(50, count - racers.length) }, () => joinRoom(links.play));
    racers.push(...(await Promise.all(batch)));
  }
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, locale: 'en' });
  await page.goto(links.host);
  await page.getByRole('button', { name: 'Race', exact: true }).click();
  await page.getByRole('button', { name: 'Projector view' }).click();
  await host.startRace({ mode: 'shortest', rounds: 2, difficulty: 'hard', hostPlays: false, seconds: null });

  /** Tracing slows the page, so one round is counted and another traced. */
  const round = async (watch) => {
    await host.skip();
    await Promise.all(racers.map((room) => reach(room, 'running')));
    const paths = ORDERS.map((order) => solve(host.race.maze, { algorithm: 'dfs', order }).path);
    paths.push(solve(host.race.maze).path);
    await Promise.all(racers.map((room, i) => room.submit(paths[i % paths.length])));
    await page.locator('.arena.reveal').waitFor();
    await sleep(500);
    const seen = await watch();
    await host.skip();
    return seen;
  };
  const rate = await round(() => page.evaluate(countFrames, RUN_MS));
  const frames = await round(() => scriptPerFrame(browser, page, () => sleep(RUN_MS)));
  await page.close();
  for (const room of [host, ...racers]) room.close();
  return { rate, frames };
}

/** Runs in the page. */
async function countFrames(ms) {
  const next = () => new Promise(requestAnimationFrame);
  const began = await next();
  for (let frames = 1; ; frames++) {
    const elapsed = (await next()) - began;
    if (elapsed >= ms) return (1000 * frames) / elapsed;
  }
}
