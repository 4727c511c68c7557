import { expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { dailyPuzzle } from '../../client/ui/daily/puzzle.ts';
import { unpackMaze } from '../../shared/encoding/packed-maze.ts';
import { parseMaze } from '../../shared/index.ts';
import { enter } from '../harness.ts';
import { board, button, describeInBrowser, dialog, drag, openPart, PHONE, visit, visitNewRoom } from './harness.ts';
import { giveUp } from './solo.ts';

const MAZE = () => parseMaze('S....\n.##..\n.....\n....G');
const SCREENS = {
  laptop: {},
  phone: PHONE,
  'small phone': { ...PHONE, viewport: { width: 320, height: 520 } },
  'phone on its side': { ...PHONE, viewport: { width: 740, height: 340 } },
};

const controlsOf = (page) =>
  page
    .locator('.arena-side button')
    .evaluateAll((all) =>
      all.map((one) => ({ name: one.ariaLabel ?? one.textContent, ...one.getBoundingClientRect().toJSON() })),
    );

/** The pairs of controls, one from each screen, that share a place. */
const overlaps = (before, after) =>
  before.flatMap((a) =>
    after
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.name} / ${b.name}`),
  );

describeInBrowser('the controls of a puzzle played alone', (server) => {
  for (const [screen, device] of Object.entries(SCREENS)) {
    test(`on a ${screen}, none takes the place of Next round, and giving up asks first`, async () => {
      const host = await enter((await createRoom(server.origin)).host);
      const { id, link } = await host.createChallenge({ rounds: 2, seconds: 600 });
      const page = await visit(link, { name: 'Ada', ...device });
      await button(page, 'Start').click();
      await board(page).waitFor();
      const first = await controlsOf(page);
      await button(page, 'Give up and show the answer').click();
      await button(dialog(page), 'Cancel').click();
      expect((await host.report(id)).people).toMatchObject([{ played: 0 }]);
      await giveUp(page);
      await button(page, 'Next round').waitFor();
      const between = await controlsOf(page);
      await button(page, 'Next round').click();
      await button(page, 'Submit').waitFor();
      expect(overlaps(between, [...first, ...(await controlsOf(page))])).toEqual([]);
    });
  }

  test("in the daily puzzle, Try again takes no other's place", async () => {
    const page = await visit(`${server.origin}/daily/2024-01-01`, PHONE);
    await page.getByRole('button', { name: /Detour/ }).click();
    await page.getByText('Par is').waitFor();
    const { maze, par } = dailyPuzzle('2024-01-01', 'detour');
    await drag(page, maze, [unpackMaze(maze).cellAt(par.walls[0])]);
    await button(page, 'Submit').click();
    await button(page, 'Try again').waitFor();
    const between = await controlsOf(page);
    await button(page, 'Try again').click();
    await button(page, 'Give up and show the answer').waitFor();
    expect(overlaps(between, await controlsOf(page))).toEqual([]);
  });

  test("in a set's trial, the buttons after the verdict take no other's place", async () => {
    const { page, other } = await visitNewRoom(server, { room: { maze: MAZE() }, ...PHONE });
    await other.addToSet();
    await openPart(page, 'Sets');
    await button(page, 'Try').click();
    await button(page, 'Submit').waitFor();
    const playing = await controlsOf(page);
    await giveUp(page);
    await page.locator('.verdict').waitFor();
    expect(overlaps(playing, await controlsOf(page))).toEqual([]);
  });
});
