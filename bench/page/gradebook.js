// The Class page of a large class at the end of a year: 300 pupils, 100 races and 100 pieces of homework.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRoom, joinChallenge, joinRoom } from '../../dist/node/client.js';
import { solve } from '../../dist/node/index.js';
import { inPhase, timed, until } from '../features/rows.js';
import { launchOurs, using } from '../rooms/launch.js';
import { inBatches } from '../rooms/load.js';
import { rowsOf } from '../rows.js';
import { median } from '../solver/measure.js';

const row = rowsOf('page');
const [PUPILS, ROUNDS] = [300, 3];
const ROUNDS_OF = { mode: 'shortest', rounds: ROUNDS, seconds: null };
const env = {
  RATRACE_ADDRESS_REQUESTS_PER_MINUTE: '10000000',
  RATRACE_COUNTDOWN_SECONDS: '0.01',
  RATRACE_REVEAL_SECONDS: '0.01',
};

const answers = new WeakMap();
/** The cheapest path for most pupils, and DFS's for the rest. */
function answerOf(maze, pupil) {
  if (!answers.has(maze))
    answers.set(
      maze,
      ['shortest', 'dfs'].map((algorithm) => solve(maze, { algorithm }).path),
    );
  return answers.get(maze)[Number(pupil % 4 === 0)];
}

async function fill(host, links, codes, pieces) {
  const racers = await inBatches(PUPILS, (i) => joinRoom(links.play, { pupilCode: codes[i] }));
  for (let piece = 0; piece < pieces; piece++) {
    await host.startRace({ ...ROUNDS_OF, hostPlays: false });
    for (let round = 0; round < ROUNDS; round++) {
      await Promise.all(
        racers.map((room) => until(room, ({ race }) => race?.phase === 'running' && race.round === round)),
      );
      await Promise.all(racers.map((room, i) => room.submit(answerOf(racers[0].race.maze, i))));
    }
    await inPhase(host, 'finished').then(() => host.closeRace());
  }
  for (const room of racers) room.close();
  for (let piece = 0; piece < pieces; piece++) {
    const { id, link } = await host.createChallenge({ ...ROUNDS_OF, title: `Week ${piece + 1}` });
    await inBatches(PUPILS - (piece % 7), async (i) => {
      const attempt = await joinChallenge(link, { pupilCode: codes[i] });
      for (let round = 0; round < ROUNDS; round++) await attempt.submit(answerOf((await attempt.next()).maze, i));
    });
    await host.changeChallenge(id, { type: 'close' });
  }
}

async function joining(link, pupilCode) {
  const times = [];
  for (let i = 0; i < 31; i++) times.push(await timed(async () => (await joinRoom(link, { pupilCode })).close()));
  return median(times);
}

/** From the address to the grid, in a browser with an empty cache. */
async function opening(browser, link) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en' });
  const ms = await timed(async () => {
    await page.goto(link.replace('#', '/class#'), { waitUntil: 'commit' });
    await page.waitForFunction((rows) => document.querySelectorAll('.mark-grid tbody tr').length === rows, PUPILS);
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  });
  return { page, ms };
}

export async function gradebook(browser, quick) {
  const folder = mkdtempSync(join(tmpdir(), 'ratrace-bench-'));
  const options = { database: join(folder, 'rooms.db'), env };
  const pieces = quick ? 5 : 100;
  const { links, code } = await using(launchOurs(options), async ({ origin }) => {
    const links = await createRoom(origin);
    const host = await joinRoom(links.host);
    await host.addPupils(Array.from({ length: PUPILS }, (_, i) => ({ name: `Pupil ${i}`, number: `0${i}` })));
    const codes = (await host.pupils()).map(({ code }) => code);
    await fill(host, links, codes, pieces);
    host.close();
    return { links, code: codes[PUPILS - 1] };
  });
  return using(launchOurs(options), async ({ origin }) => {
    const here = (link) => link.replace(/^http:\/\/[^/]+/, origin);
    const cold = await opening(browser, here(links.host));
    const saving = await timed(() =>
      Promise.all([cold.page.waitForEvent('download'), cold.page.getByText('Save as Excel').click()]),
    );
    await cold.page.close();
    const times = [];
    for (let i = 0; i < 5; i++) {
      const { page, ms } = await opening(browser, here(links.host));
      times.push(ms);
      await page.close();
    }
    const empty = await createRoom(origin);
    await joining(empty.play);
    const [inClass, inEmpty] = [await joining(here(links.play), code), await joining(empty.play)];
    const name = `The Class page, ${PUPILS} pupils and ${2 * pieces} pieces of work`;
    const within = (ms) => [undefined, undefined, ['within 1 s', ms < 1000]];
    return [
      row(name, 'ms', median(times), ...within(median(times))),
      row('The same, as the first request after kill -9', 'ms', cold.ms, ...within(cold.ms)),
      row('Saving its workbook', 'ms', saving),
      row("A pupil's join", 'ms', inClass, inEmpty, 'an empty room'),
    ];
  }).finally(() => rmSync(folder, { recursive: true }));
}
