import { expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { bestDetour, generate, Maze, solve, WALL } from '../../shared/index.ts';
import { enter, inPhase, until } from '../harness.ts';
import { rightAnswer } from '../racing.ts';
import {
  board,
  button,
  colourAt,
  describeInBrowser,
  dialog,
  drag,
  expectAccessible,
  inClassroom,
  PHONE,
  sees,
  swipe,
  visit,
} from './harness.ts';
import { answerByMouse, answerByTouch, draw, PATIENT, saveWith, shows } from './racing.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const FLOOR = '#ffffff';
const OWN_PATH = '#c2187a';

const ARROWS = { '-1,0': 'Up', '1,0': 'Down', '0,-1': 'Left', '0,1': 'Right' };

const RING = Maze.fromMatrix(
  [
    [0, 0, 0, 0, 0],
    [0, 1, 1, 1, 0],
    [0, 1, 1, 1, 0],
    [0, 0, 0, 0, 0],
  ],
  { wall: 1, start: [1, 0], goals: [[1, 4]] },
);

async function tabTo(page, name, scope = page) {
  await button(scope, name).and(page.locator(':enabled')).waitFor();
  const focused = button(scope, name).and(page.locator(':focus'));
  for (let tabs = 0; tabs < 40 && (await focused.count()) === 0; tabs++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
}

describeInBrowser(
  'Race',
  (server) => {
    test('a host and two players, one by touch, play every mode through a reload and a restart', async () => {
      const links = await createRoom(server.origin, { name: `=1+1 ${MARKUP}` });
      const witness = await enter(links.watch);
      const host = await visit(links.host, { name: 'Lin' });
      const mouse = await visit(links.play, { name: MARKUP });
      const phone = await visit(inClassroom(links.play), { ...PHONE, locale: 'zh-CN', name: '=1+1' });
      await until(witness, ({ people }) => people.length === 4);
      await button(host, 'Race').click();
      await host.getByRole('button', { name: 'Settings' }).click();
      await host.getByLabel('Rounds').selectOption('4');
      await host.getByLabel('Time per round').selectOption('300');
      await expectAccessible(host);
      await button(host, 'Start the race').click();

      for (const [round, mode] of ['shortest', 'rat', 'reroute', 'detour'].entries()) {
        await shows(phone, 'countdown', round);
        if (mode === 'rat') await sees(phone, '死胡同不算在路线里');
        if (round < 2) await expectAccessible(phone);
        await button(host, 'Start now').click();
        const { race } = await inPhase(witness, 'running', round);
        expect(race.mode).toBe(mode);
        await answerByMouse(mouse, race);
        await sees(mouse, 'Your answer is in');
        await shows(phone, 'running', round);

        if (mode === 'shortest') {
          await mouse.reload();
          await sees(mouse, 'Your answer is in');
          await expectAccessible(mouse);
          expect(await button(phone, '提交').isDisabled()).toBe(true);
        }
        if (mode === 'rat') {
          await sees(phone.getByRole('list', { name: '方向顺序' }), '右');
          await draw(phone, race, { by: swipe });
          await sees(phone, '吃到奶酪了');
          await expectAccessible(phone);
          await button(phone, '清除我的答案').tap();
        }
        if (mode === 'reroute') {
          await draw(phone, race, { by: swipe });
          await server.kill();
          await sees(phone, '已离线');
          await button(phone, '提交').tap();
          await sees(phone, '恢复后会立即发送你的答案');
          await server.start();
        } else await answerByTouch(phone, race);
        await sees(phone, '答案已提交');

        if (mode === 'rat') {
          await shows(host, 'running', round);
          await draw(host, race, { cells: solve(race.maze).path });
          await button(host, 'Submit').click();
          await sees(host, /You left it at step \d+/);
        } else await answerByMouse(host, race);
        await sees(mouse, mode === 'detour' ? 'You made par!' : 'Right!');
        await sees(phone, mode === 'detour' ? '达到标准成绩！' : '答对了！');
        if (round % 2) await expectAccessible(host);
        await button(host, round < 3 ? 'Next round' : 'To the podium').click();
      }

      await sees(phone.getByRole('list', { name: '领奖台' }), MARKUP);
      expect(await phone.locator('img[src=x]').count()).toBe(0);
      await expectAccessible(phone);
      const { name, lines } = await saveWith(host, 'Save scores (CSV)');
      expect(name).toMatch(/^Scores 1 1 img src x onerror alert 1 \d{4}-\d\d-\d\d \d{4}\.csv$/);
      expect(lines.map((line) => line.split(',').filter((_, column) => column === 1 || column === 3))).toEqual([
        ['"Name"', '"Right answers"'],
        [`"${MARKUP}"`, '4'],
        [`"'=1+1"`, '4'],
        ['"Lin"', '3'],
      ]);

      await button(mouse, 'Done').click();
      await mouse.reload();
      // A player sees their own row of a past race, and no one else's name.
      await button(mouse, 'Menu').click();
      await button(mouse, 'My races and challenges').click();
      await mouse.locator('.work-list button').click();
      await sees(dialog(mouse), 'These are your own scores');
      expect(await dialog(mouse).getByRole('rowheader').count()).toBe(1);
      // A table that is on the screen can be saved without a network.
      await expect
        .poll(() => mouse.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)))
        .toContainEqual(expect.stringMatching(/\/csv-/));
      await mouse.context().setOffline(true);
      expect((await saveWith(mouse, 'Save scores (CSV)')).lines).toHaveLength(2);
      await mouse.context().setOffline(false);
      await expectAccessible(mouse);
      await sees(phone, '再来一局');
    }, 120_000);

    test('a player practises alone with only a keyboard, hears the ways on, and waits for nothing', async () => {
      const links = await createRoom(server.origin);
      const witness = await enter(links.watch);
      const page = await visit(links.play);
      await board(page).waitFor();
      await tabTo(page, 'Race');
      await button(page, 'Start the race').waitFor();
      await tabTo(page, 'Start the race');
      await shows(page, 'countdown');
      await tabTo(page, 'Start now');
      const { race } = await inPhase(witness, 'running');
      const path = rightAnswer(race);
      const speech = page.locator('.arena-stage > [aria-live]');
      for (let place = 0; place < path.length - 1; ) {
        const way = ARROWS[path[place + 1].map((along, axis) => along - path[place][axis])];
        await expect.poll(() => speech.textContent()).toMatch(new RegExp(`Open: .*${way}`, 'i'));
        const said = await speech.textContent();
        await page.keyboard.press(`Arrow${way}`);
        await expect.poll(() => speech.textContent()).not.toBe(said);
        const [, row, col] = /Row (\d+), column (\d+)/.exec(await speech.textContent());
        place = path.findIndex((cell) => `${cell}` === `${row},${col}`);
      }
      await sees(page, 'Enter submits');
      await page.keyboard.press('Enter');
      await sees(page.locator(':focus'), 'Right!');

      for (const round of [1, 2, 3]) {
        for (const phase of ['countdown', 'running']) {
          await page.locator('.go-on:enabled').waitFor();
          await page.keyboard.press('n');
          await shows(page, phase, round);
        }
        if (round === 3) break;
        await tabTo(page, 'Reveal now');
        await sees(page, 'No answer');
      }
      const { race: detour } = await inPhase(witness, 'running', 3);
      const [[row, col]] = bestDetour(detour.maze, 1).walls;
      await page.keyboard.press('Home');
      const [down, right] = [row - detour.maze.start[0], col - detour.maze.start[1]];
      for (let i = 0; i < Math.abs(down); i++) await page.keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
      for (let i = 0; i < Math.abs(right); i++) await page.keyboard.press(right > 0 ? 'ArrowRight' : 'ArrowLeft');
      await page.keyboard.press('Space');
      await sees(page.getByRole('status'), /2 walls left · \d+ steps \(\+\d+\)/);
      await tabTo(page, 'Submit');
      await sees(page, /Par: \d+ steps. No detour is longer./);
      await tabTo(page, 'End the race');
      await dialog(page).waitFor();
      await tabTo(page, 'End the race', dialog(page));
      await expect
        .poll(() => page.locator(':focus').allTextContents().then(String))
        .toMatch(/You scored [\d,]+ points/);
    });

    test('a trace survives a reload, counts as it stands, and is hidden from a watcher and a presenting host', async () => {
      const links = await createRoom(server.origin, { maze: RING });
      const [host, watcher] = [await visit(links.host), await visit(links.watch)];
      const player = await visit(links.play, { ...PHONE, reducedMotion: 'no-preference' });
      await button(watcher, 'Race').click();
      await sees(watcher, 'Your link is for watching');
      await expectAccessible(watcher);
      await board(player).waitFor();
      await button(host, 'Race').click();
      await host.getByRole('button', { name: 'Settings' }).click();
      await host.getByRole('switch').uncheck();
      await host.getByLabel('Time per round').selectOption('No clock');
      await button(host, 'Race on our maze').click();
      await button(host, 'Pause after this round').click();
      await button(host, 'Start now').click();
      await shows(player, 'running');
      await draw(
        player,
        { maze: RING },
        {
          by: swipe,
          cells: [
            [1, 0],
            [2, 0],
          ],
        },
      );
      await sees(player, 'At the cheese: 8 steps');
      await swipe(player, RING, [[3, 2]]);
      await sees(player, 'So far: 4 steps');
      const token = await player.evaluate(() => JSON.parse(localStorage['ratrace.token']));
      await expect.poll(async () => (await enter(links.play, { token })).race.mine?.cells.length).toBe(5);
      await player.reload();
      await sees(player, 'So far: 4 steps');
      await expect.poll(() => colourAt(player, RING, [2, 0])).toBe(OWN_PATH);
      for (const page of [host, watcher]) {
        await sees(page, 'Answers show at the reveal');
        for (const row of [0, 3]) await expect.poll(() => colourAt(page, RING, [row, 1])).toBe(FLOOR);
      }
      await expectAccessible(watcher);

      await button(host, 'Reveal now').click();
      await sees(player, 'Best path: 6 steps. Yours stopped short. You left it at step 1, which added 2 steps.');
      await sees(player, '+93');
      await sees(watcher, 'Paused by the host');
      await button(host, 'Pause').click();
      await sees(player, 'You scored 93 points');
    });

    test('a wall that seals the maze is refused on the spot, and a maze that cannot be raced says why', async () => {
      const links = await createRoom(server.origin, { maze: RING });
      const [other, page] = [await enter(links.host), await visit(links.play)];
      await button(page, 'Race').click();
      await other.setAccess({ locked: true });
      await sees(page, 'The host has locked this room');
      await other.setAccess({ locked: false });
      await other.paint([[0, 2]], WALL);
      await page.getByRole('radio', { name: 'Detour' }).check();
      await button(page, 'Race on our maze').click();
      await sees(page.getByRole('alert'), 'This maze has no longer way round');
      await other.undo();
      await button(page, 'Race on our maze').click();
      await inPhase(other, 'countdown');
      expect(await button(page, 'Start now').count()).toBe(0);
      await other.skip();
      await sees(page, '3 walls left · 6 steps');
      await drag(page, RING, [[0, 2]]);
      await sees(page, '2 walls left · 8 steps (+2)');
      await drag(page, RING, [[3, 2]]);
      await sees(page, 'Those walls leave no path.');
      await expectAccessible(page);
      await drag(page, RING, [[0, 2]]);
      await sees(page, '3 walls left · 6 steps');
    });

    test('a large maze with diagonals zooms in on the rat, and its code came before the race', async () => {
      const maze = generate({ rows: 256, cols: 256, algorithm: 'kruskal', seed: 1 });
      maze.moves = 8;
      for (const cell of [0, 1, 2, 256, 257, 258, 512, 513, 514]) maze.cells[cell] = 3;
      const links = await createRoom(server.origin, { maze });
      const [host, page] = [await enter(links.host), await visit(links.play, PHONE)];
      await host.offerCode();
      const imported = () =>
        performance
          .getEntriesByType('resource')
          .find(({ name, initiatorType }) => initiatorType === 'script' && /\/race-.*\.js$/.test(name))?.name;
      // The page asks for it by itself. This only waits until all that it imports has come too.
      await page.evaluate(`import('${await page.waitForFunction(imported)}').then(() => {})`);
      await page.route('**/assets/**', (route) => route.abort());
      await host.startRace({ mode: 'shortest', mazes: 'room' }).then(() => host.skip());
      await shows(page, 'running');
      await swipe(page, maze, [[100, 100]]);
      await page.locator('.minimap').waitFor();
      await page.keyboard.press('c');
      await sees(page, 'So far: cost 4.24');
    });

    test('a page whose prefetch was lost still gets into the race, with its styles', async () => {
      const links = await createRoom(server.origin);
      const [host, page] = [await enter(links.host), await visit(server.origin)];
      await host.offerCode();
      await page.route('**/race-*.css', (route) => route.abort(), { times: 1 });
      await Promise.all([
        page.waitForEvent('requestfailed', (request) => /race-.*css/.test(request.url())),
        page.goto(links.play),
      ]);
      await host.startRace().then(() => host.skip());
      await shows(page, 'running');
      expect(await page.locator('.arena').evaluate((arena) => getComputedStyle(arena).display)).toBe('grid');
    });
  },
  PATIENT,
);
