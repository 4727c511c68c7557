import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainMaze } from '../../shared/encoding/packed-maze.ts';
import { STEPPED_RACES } from '../harness.ts';
import {
  board,
  button,
  describeInBrowser,
  dialog,
  drag,
  expectAccessible,
  openPart,
  PHONE,
  sees,
  swipe,
  visit,
  visitNewRoom,
} from './harness.ts';
import { draw, shows } from './racing.ts';

const row = (page, place) => page.locator('.set-item').nth(place);
const expectTitles = (room, titles) => expect.poll(() => room.set.map(({ title }) => title)).toEqual(titles);

describeInBrowser(
  'The set',
  (server) => {
    async function visitSet(options = {}, [tab, part] = ['Class', 'Sets']) {
      const visited = await visitNewRoom(server, options);
      await openPart(visited.page, part, tab);
      return visited;
    }

    test('Back leaves the editor and not the room; a file of odd symbols can be fixed', async () => {
      const { page } = await visitSet(PHONE);
      await button(page, 'Draw a new one').click();
      await button(page, 'Save').waitFor();
      await page.evaluate(() => history.back());
      await sees(page, 'No puzzles yet');
      const buffer = Buffer.from('@..#\n.#..\n#..=');
      await page.locator('input[type=file]').setInputFiles({ name: 'odd.txt', mimeType: 'text/plain', buffer });
      await button(page, 'Fix it').click();
      await sees(dialog(page), 'What does each symbol stand for?');
      await button(dialog(page), 'Cancel').click();
    });

    test('a puzzle that is being drawn outlasts a reload, until it is saved', async () => {
      const { page, other } = await visitSet();
      await button(page, 'Draw a new one').click();
      await button(page, 'Save').waitFor();
      await drag(page, { rows: 11, cols: 11 }, [[4, 4]]);
      await page.reload();
      await button(page, 'Go on drawing').click();
      await button(page, 'Cancel').click();
      await button(dialog(page), 'Cancel').click();
      await button(page, 'Save').click();
      await expect.poll(() => other.set[0]?.maze.get(4, 4)).toBe(0);
      await row(page, 0).waitFor();
      expect(await button(page, 'Go on drawing').count()).toBe(0);
    });

    test('the file has the title and the game that are on screen, before the server has them', async () => {
      const { page, other } = await visitSet();
      await other.addToSet({ title: 'Old' });
      await row(page, 0).waitFor();
      await page.context().setOffline(true);
      await row(page, 0).getByRole('combobox').selectOption({ label: 'Detour' });
      await row(page, 0).getByLabel('Title').fill('New');
      const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
      expect(JSON.parse(readFileSync(await file.path(), 'utf8')).puzzles).toMatchObject([
        { title: 'New', mode: 'detour' },
      ]);
    });

    test('a host generates, retitles, reorders, tries and races, and a player sees the title with its round', async () => {
      const { page, other, links } = await visitSet();
      await sees(page, 'No puzzles yet');
      await button(page, 'Generate').click();
      await page.getByLabel('How many').fill('2');
      await button(dialog(page), 'Add').click();
      await button(page, 'Add the room’s maze').click();
      await sees(row(page, 2), 'May be dull');
      await row(page, 1).getByLabel('Title').fill('<b>Deep</b>');
      await page.keyboard.press('Enter');
      await button(row(page, 1), 'Move down').press('Enter');
      await expectTitles(other, ['', '', '<b>Deep</b>']);
      await button(row(page, 2), 'Move down').and(page.locator(':focus')).waitFor();
      await page.keyboard.press('Shift+Tab');
      for (const place of [1, 0]) {
        await page.keyboard.press('Enter');
        await button(row(page, place), 'Move up').and(page.locator(':focus')).waitFor();
      }
      await button(row(page, 0), 'Remove').click();
      await button(page, 'Undo').click();
      await expectTitles(other, ['<b>Deep</b>', '', '']);
      await expectAccessible(page);

      await button(row(page, 0), 'Try').click();
      await draw(page, other.set[0]);
      await button(page, 'Submit').click();
      await sees(page, 'Right!');
      await button(page, 'Back to the set').click();

      const player = await visit(links.play, { name: 'Ada' });
      await button(player, 'Race').click();
      await sees(player, 'Race to the cheese');
      expect(await button(player, 'Class').count()).toBe(0);
      await button(page, 'Race on the set').click();
      await shows(player, 'countdown');
      await other.synced();
      await other.skip();
      await sees(player, 'Round 1 of 3 · <b>Deep</b>');
    });

    test('many files go in at once, each failure is named, and the saved set opens in another room', async () => {
      const { page, other } = await visitSet();
      const files = {
        'm10.txt': 'S...\n.#..\n...G',
        'm2.txt': 'S..\n#..\n..G',
        'sealed.txt': 'S#G',
        'which.txt': '1 1 1\n1 0 0\n1 1 1',
        'cut.json': '{"format": "ratrace-set", ',
      };
      await sees(page, 'No puzzles yet');
      const dataTransfer = await page.evaluateHandle((files) => {
        const dropped = new DataTransfer();
        for (const [name, text] of Object.entries(files)) dropped.items.add(new File([text], name));
        return dropped;
      }, files);
      await page.dispatchEvent('.set-screen', 'drop', { dataTransfer });
      await expectTitles(other, ['m2', 'm10']);
      await sees(page, 'sealed.txt was not added. This maze has no path');
      await sees(page, 'cut.json was not added. The set is not valid JSON');
      await sees(page, 'which.txt was not added. It is not clear whether 0 or 1 is a wall');
      await button(page, 'Fix it').click();
      await dialog(page).getByRole('button', { name: /^0/ }).click();
      await dialog(page).locator('[type=submit]').click();
      await expectTitles(other, ['m2', 'm10', 'which']);
      await row(page, 0).getByLabel('Game').selectOption({ label: 'Be the rat (BFS)' });
      await page.locator('input[type=file]').setInputFiles('test/fixtures/set-1/lesson.set.json');
      await sees(row(page, 5), 'It is skipped until you edit it');

      const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
      const next = await visitSet();
      const buffer = Buffer.concat([Buffer.from('\ufeff'), readFileSync(await saved.path())]);
      await next.page
        .locator('input[type=file]')
        .setInputFiles({ name: saved.suggestedFilename(), mimeType: 'application/json', buffer });
      const contents = ({ set }) =>
        set.map(({ title, mode, solver, flaw, maze }) => [title, mode, solver, flaw, plainMaze(maze)]);
      await other.synced();
      expect(other.set[0].solver).toBe('bfs');
      await expect.poll(() => contents(next.other)).toEqual(contents(other));
    });

    test('a maze is drawn out of the room’s sight, and is not lost when it is refused', async () => {
      const { page, other } = await visitSet();
      const size = { rows: 11, cols: 11 };
      await button(page, 'Draw a new one').click();
      await drag(page, size, [
        [5, 0],
        [5, 10],
      ]);
      await button(page, 'Save').click();
      await sees(page, 'This maze has no path');
      await drag(page, size, [[5, 3]]);
      await drag(page, size, [[8, 8]]);
      await button(page, 'Undo').click();
      await expectAccessible(page);
      await button(page, 'Save').click();
      await expectTitles(other, ['']);
      expect(other.set[0].maze.cells.filter((cell) => cell === 0).length).toBe(10);
      expect(other.maze.cells.includes(0)).toBe(false);

      await button(row(page, 0), 'Edit the maze').click();
      await drag(page, size, [
        [0, 0],
        [2, 0],
      ]);
      await button(page, 'Save').click();
      await expect.poll(() => other.set[0].maze.start).toEqual([2, 0]);
    });

    test('on a phone, in Chinese, a ready set is added and tried', async () => {
      const { page, other } = await visitSet({ ...PHONE, locale: 'zh-CN' }, ['班级', '题组']);
      await button(page, '现成题组').tap();
      await button(page, '添加 5 题: 代价').tap();
      await expectTitles(other, ['一片泥地', '先算再走', '沼泽', '走哪片泥地？', '又远又泥泞']);
      expect(await page.locator('.set-screen').evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
      await button(row(page, 0), '试做').tap();
      await board(page).waitFor();
      await draw(page, other.set[0], { by: swipe });
      await button(page, '提交').tap();
      await sees(page, '答对了');
    });
  },
  { env: STEPPED_RACES },
);
