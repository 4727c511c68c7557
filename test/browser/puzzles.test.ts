import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { unpackMaze } from '../../shared/encoding/packed-maze.ts';
import { gameNames } from '../../shared/puzzles/games.ts';
import { makePuzzles } from '../../shared/puzzles/make.ts';
import { seededRandom } from '../../shared/random.ts';
import { button, describeInBrowser, sees, visit } from './harness.ts';
import { draw } from './racing.ts';

describeInBrowser('A puzzle by itself', (server) => {
  let script, styles;
  beforeAll(async () => {
    const lib = { entry: 'test/browser/lone-puzzle.tsx', name: 'lone', formats: ['iife' as const] };
    const built = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
    [script, styles] = built[0].output;
  });

  test.each(gameNames)('%s is played, judged and revealed offline', async (mode) => {
    const [puzzle] = makePuzzles({ mode, rounds: 1, mazes: 'generated', difficulty: 'easy' }, null, seededRandom(1));
    const page = await visit(`${server.origin}/healthz`, { bypassCSP: true });
    await page.context().setOffline(true);
    await page.setContent(`<style>${styles.source}</style>`);
    await page.addScriptTag({ content: `${script.code}; lone.play(${JSON.stringify(puzzle)})` });
    await draw(page, { ...puzzle, maze: unpackMaze(puzzle.maze) });
    await button(page, 'Submit').click();
    await sees(page, '800 points');
    expect(await page.locator('.reveal-key').innerText()).toMatch(/Answer.*Yours/s);
  });
});
