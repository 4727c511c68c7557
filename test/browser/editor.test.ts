import { expect, test } from 'vitest';
import { generate } from '../../shared/generators/index.ts';
import { WALL } from '../../shared/maze/maze.ts';
import {
  board,
  button,
  colourAt,
  describeInBrowser,
  dialog,
  drag,
  expectCells,
  PHONE,
  placesOf,
  sees,
  touch,
  visitNewRoom,
} from './harness.ts';

const room = { rows: 5, cols: 6 };
const OPEN_ROW = '......';

describeInBrowser('the editor', (server) => {
  test('in a large maze with no path, a worker shades what the start can reach after each edit', async () => {
    const large = { rows: 310, cols: 310 };
    const { page, other } = await visitNewRoom(server, { room: large });
    const wallAt = (row) => Array.from({ length: large.cols }, (_, col) => [row, col]);
    const colourOf = (row) => colourAt(page, large, [row, 150]);
    const plain = await colourOf(250);
    await other.paint(wallAt(200), WALL);
    await expect.poll(() => colourOf(150)).not.toBe(plain);
    await other.paint(wallAt(100), WALL);
    await expect.poll(() => colourOf(150)).toBe(plain);
    expect(await colourOf(50)).not.toBe(plain);
    expect(page.workers().filter((worker) => /reach-worker/.test(worker.url()))).toHaveLength(1);
  });

  test('pen, eraser, line, box and fill paint walls, mud and floor', async () => {
    const { page, other } = await visitNewRoom(server, { room });
    await drag(page, room, [
      [0, 2],
      [0, 0],
      [1, 0],
    ]);
    await expectCells(other, ['.##...', '#.....', OPEN_ROW, OPEN_ROW, OPEN_ROW]);
    await drag(page, room, [[0, 2]]);
    await drag(page, room, [[1, 0]], { button: 'right' });
    await button(page, 'Eraser').click();
    await drag(page, room, [
      [0, 3],
      [0, 1],
    ]);
    await expectCells(other, Array(5).fill(OPEN_ROW));

    await button(page, 'Box').click();
    await drag(page, room, [
      [3, 4],
      [4, 0],
      [0, 1],
    ]);
    await button(page, 'Fill').click();
    await button(page, 'Mud').click();
    await page.getByRole('slider').fill('7');
    await drag(page, room, [[1, 2]]);
    await expectCells(other, ['.####.', '.#77#.', '.#77#.', '.####.', OPEN_ROW]);

    await button(page, 'Line').click();
    await button(page, 'Floor').click();
    await drag(page, room, [
      [2, 0],
      [0, 5],
      [2, 5],
    ]);
    await expectCells(other, ['.####.', '.#77#.', OPEN_ROW, '.####.', OPEN_ROW]);
  });

  test('a drag that is let go outside the board ends there', async () => {
    const { page, other } = await visitNewRoom(server, { room });
    await drag(page, room, [
      [2, 1],
      [2, -3],
    ]);
    const [{ x, y }] = await placesOf(page, room, [[4, 2]]);
    await page.mouse.move(x, y);
    await drag(page, room, [[0, 5]]);
    await expectCells(other, ['.....#', OPEN_ROW, '##....', OPEN_ROW, OPEN_ROW]);
  });

  test('the rat and the cheese can be dragged, goals added and taken away, and the path set', async () => {
    const { page, other } = await visitNewRoom(server, { room });
    await other.paint([[2, 2]], WALL);
    await drag(page, room, [
      [0, 0],
      [1, 1],
      [2, 2],
    ]);
    await drag(page, room, [
      [4, 5],
      [4, 4],
    ]);
    await sees(page, '6 steps');
    await button(page, 'Goal').click();
    await drag(page, room, [[0, 3]]);
    await sees(page, '3 steps');
    await drag(page, room, [[4, 4]]);
    await drag(page, room, [[0, 3]]);
    await sees(page, 'at least one goal');
    expect([other.maze.start, other.maze.goals]).toEqual([[1, 1], [[0, 3]]]);

    await page.getByRole('radio', { name: '8: diagonals' }).check();
    await sees(page, 'cost 2.41');
    await page.getByLabel('Solver').selectOption('dfs');
    await page.getByRole('switch', { name: 'Show path' }).click();
    await sees(page, 'The path is hidden');
    await expect.poll(() => other.settings).toMatchObject({ solver: 'dfs', showPath: false });
  });

  test("undo and redo take back one's own stroke, and spare what another changed since", async () => {
    const { page, other } = await visitNewRoom(server, { room: { rows: 3, cols: 6 } });
    await drag(page, other.maze, [
      [1, 0],
      [1, 2],
      [1, 4],
    ]);
    await expectCells(other, [OPEN_ROW, '#####.', OPEN_ROW]);
    await other.paint(
      [
        [1, 2],
        [0, 3],
      ],
      4,
    );
    await sees(page, 'cost 10');
    await button(page, 'Undo').click();
    await expectCells(other, ['...4..', '..4...', OPEN_ROW]);
    await page.keyboard.press('Control+Shift+Z');
    await expectCells(other, ['...4..', '##4##.', OPEN_ROW]);
  });

  test('resize, generate and start over each keep a version that can be restored', async () => {
    const { page, other } = await visitNewRoom(server, { room });
    await drag(page, room, [
      [1, 1],
      [1, 3],
    ]);
    await button(page, 'Resize').click();
    await dialog(page).getByLabel('Rows').fill('3');
    await button(dialog(page), 'Resize').click();
    await expectCells(other, [OPEN_ROW, '.###..', OPEN_ROW]);

    await button(page, 'Generate').click();
    await page.getByLabel('Kind').selectOption('prim');
    await dialog(page).getByLabel('Rows').fill('9');
    await page.getByLabel('Seed').fill('42');
    await button(dialog(page), 'Generate').click();
    await expect
      .poll(() => other.maze.cells)
      .toEqual(generate({ rows: 9, cols: 6, algorithm: 'prim', seed: 42 }).cells);
    await button(page, 'Start over').click();
    await expectCells(other, Array(9).fill(OPEN_ROW));

    await button(page, 'History').click();
    await sees(page, 'Before start over');
    await button(page.getByRole('listitem').filter({ hasText: 'Before resize' }), 'Restore').click();
    await expectCells(other, [OPEN_ROW, '.###..', OPEN_ROW, OPEN_ROW, OPEN_ROW]);
  });

  test('wheel, keys, the pan tool and the minimap move the view, and draw nothing', async () => {
    const size = { rows: 200, cols: 200 };
    const { page, other } = await visitNewRoom(server, { room: size });
    const [middle, near] = await placesOf(page, size, [
      [100, 100],
      [100, 150],
    ]);
    const pointAt = async ({ x, y }) => {
      await page.mouse.move(x, y + 1);
      await page.mouse.move(x, y);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return (await page.locator('.coordinates').textContent()).match(/\d+/g).map(Number);
    };
    expect(await pointAt(middle)).toEqual([100, 100]);
    await page.mouse.wheel(0, -200);
    await page.locator('.minimap').waitFor();
    expect(await pointAt(middle)).toEqual([100, 100]);
    expect((await pointAt(near))[1]).toBeLessThan(140);

    for (const key of '+++h') await page.keyboard.press(key);
    const held = await pointAt(near);
    await drag(page, size, [
      [100, 150],
      [100, 100],
    ]);
    expect(await pointAt(middle)).toEqual(held);
    await page.locator('.minimap').click({ position: { x: 4, y: 4 } });
    expect(Math.max(...(await pointAt(middle)))).toBeLessThan(40);

    await button(page, 'Fit to window').click();
    expect(await pointAt(near)).toEqual([100, 150]);
    await other.synced();
    expect(other.maze.cells.includes(WALL)).toBe(false);
  });

  test('on a phone a pinch zooms and draws nothing, and a tap draws', async () => {
    const size = { rows: 41, cols: 41 };
    const { page, other } = await visitNewRoom(server, { room: size, ...PHONE });
    const fingers = (gap) =>
      placesOf(page, size, [
        [20, 20 - gap],
        [20, 20 + gap],
      ]);
    await touch(page, [await fingers(3), await fingers(8), await fingers(12)]);
    await page.locator('.minimap').waitFor();
    await board(page).tap();
    await expect.poll(() => other.maze.get(20, 20)).toBe(WALL);
    expect(other.maze.cells.filter((value) => value === WALL)).toHaveLength(1);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
});
