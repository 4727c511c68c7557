// Pens, palms, keys and the Back button.
import { expect, test } from 'vitest';
import { WALL } from '../../shared/maze/maze.ts';
import {
  board,
  button,
  describeInBrowser,
  dialog,
  drag,
  expectCells,
  linkOf,
  PHONE,
  placesOf,
  sees,
  visitNewRoom,
} from './harness.ts';

const room = { rows: 4, cols: 5 };
const OPEN_ROW = '.....';

/** A stylus and a hand that act on cells. */
async function penAndPalm(page) {
  const session = await page.context().newCDPSession(page);
  const at = async (cell) => (await placesOf(page, room, [cell]))[0];
  const pen = (type, buttons) => async (cell) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      buttons,
      button: 'left',
      pointerType: 'pen',
      ...(await at(cell)),
    });
  const palm = (type) => async (cell) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: cell ? [await at(cell)] : [] });
  return {
    pen: { down: pen('mousePressed', 1), move: pen('mouseMoved', 1), up: pen('mouseReleased', 0) },
    palm: { down: palm('touchStart'), move: palm('touchMove'), up: palm('touchEnd'), cancel: palm('touchCancel') },
  };
}

describeInBrowser('hands', (server) => {
  test('a palm that lands before the pen leaves no mark, and the pen draws', async () => {
    const { page, other } = await visitNewRoom(server, { room, ...PHONE });
    const { pen, palm } = await penAndPalm(page);
    await other.paint([[3, 2]], 5);
    await palm.down([3, 1]);
    await palm.move([3, 2]);
    await expectCells(other, [OPEN_ROW, OPEN_ROW, OPEN_ROW, '.##..']);
    await pen.down([1, 0]);
    await palm.move([3, 3]);
    await pen.move([1, 2]);
    await palm.up();
    await pen.move([1, 4]);
    await pen.up([1, 4]);
    await expectCells(other, [OPEN_ROW, '#####', OPEN_ROW, '..5..']);
  });

  test('a palm that lands during a stroke, or between strokes, or that the system cancels, changes nothing', async () => {
    const { page, other } = await visitNewRoom(server, { room, ...PHONE });
    const { pen, palm } = await penAndPalm(page);
    await palm.down([0, 0]);
    await palm.move([2, 0]);
    await expect.poll(() => other.maze.start).toEqual([2, 0]);
    await palm.cancel();
    await pen.down([1, 0]);
    await pen.move([1, 1]);
    await palm.down([3, 1]);
    await palm.move([3, 2]);
    await pen.move([1, 4]);
    await palm.up();
    await pen.up([1, 4]);
    await palm.down([2, 2]);
    await palm.up();
    await pen.down([0, 3]);
    await pen.up([0, 3]);
    await expectCells(other, ['...#.', '#####', OPEN_ROW, OPEN_ROW]);
    expect(other.maze.start).toEqual([0, 0]);
  });

  test('a box or a line may begin on the rat or the cheese', async () => {
    const { page, other } = await visitNewRoom(server, { room });
    await button(page, 'Box').click();
    await drag(page, room, [
      [0, 0],
      [2, 2],
    ]);
    await button(page, 'Line').click();
    await drag(page, room, [
      [3, 4],
      [1, 4],
    ]);
    await expectCells(other, ['.##..', '#.#.#', '###.#', OPEN_ROW]);
    expect([other.maze.start, other.maze.goals]).toEqual([[0, 0], [[3, 4]]]);
  });

  test("a drag that begins on someone's wall makes it the drawer's too, so the other's undo spares it", async () => {
    const { page, other } = await visitNewRoom(server, { room });
    await other.paint(
      [
        [1, 1],
        [2, 1],
      ],
      WALL,
    );
    await sees(page, '7 steps');
    await drag(page, room, [
      [1, 1],
      [1, 3],
    ]);
    await expectCells(other, [OPEN_ROW, '.###.', '.#...', OPEN_ROW]);
    await other.undo();
    await other.synced();
    await expectCells(other, [OPEN_ROW, '.###.', OPEN_ROW, OPEN_ROW]);
  });

  test('shortcuts work while the mud slider or the solver list has the focus, and letters pick no solver', async () => {
    const { page, other } = await visitNewRoom(server, { room });
    await drag(page, room, [[1, 1]]);
    await expectCells(other, [OPEN_ROW, '.#...', OPEN_ROW, OPEN_ROW]);
    await button(page, 'Mud').click();
    await page.getByRole('slider').click();
    await page.keyboard.press('ControlOrMeta+z');
    await expectCells(other, Array(4).fill(OPEN_ROW));

    const list = page.getByLabel('Solver');
    await list.focus();
    for (const key of 'dbg') await page.keyboard.press(key);
    await expect.poll(() => button(page, 'Goal').getAttribute('aria-pressed')).toBe('true');
    expect(await list.inputValue()).toBe('shortest');
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => other.settings.solver).toBe('bfs');
  });

  test('a double click leaves a dialog open, draws nothing under one, and starts over once', async () => {
    const { page, other } = await visitNewRoom(server, { room });
    await button(page, 'Share').dblclick({ delay: 50 });
    await sees(page, 'Share this room');
    await page.mouse.click(5, 400);
    await dialog(page).waitFor({ state: 'detached' });
    await button(page, 'Resize').click();
    await button(dialog(page), 'Cancel').dblclick();

    const drawn = [OPEN_ROW, '..#..', OPEN_ROW, OPEN_ROW];
    await drag(page, room, [[1, 2]]);
    await expectCells(other, drawn);
    await button(page, 'Start over').dblclick({ delay: 50 });
    await expectCells(other, Array(4).fill(OPEN_ROW));
    await button(page, 'Bring back the old one').click();
    await expectCells(other, drawn);
  });

  test('Back closes a dialog and stays in the room with its Undo, and with no dialog it leaves', async () => {
    const { page, links } = await visitNewRoom(server, { room, ...PHONE });
    const back = () => page.evaluate(() => history.back());
    await page.goto(server.origin);
    await page.goto(links.host);
    await drag(page, room, [[1, 1]]);
    for (const opener of ['Menu', 'Share']) {
      await button(page, opener).click();
      await dialog(page).waitFor();
      await back();
      await dialog(page).waitFor({ state: 'detached' });
      await page.waitForFunction(() => history.state.upper);
    }
    expect([await button(page, 'Undo').isEnabled(), await linkOf(page)]).toEqual([true, links.host]);

    await button(page, 'Menu').click();
    await dialog(page).getByRole('link', { name: 'All my rooms' }).click();
    await sees(page, 'Your rooms');
    await back();
    await board(page).waitFor();
    await button(page, 'Menu').click();
    await button(page, 'Close').click();
    await back();
    await page.waitForURL(`${server.origin}/`);
  });

  test('a dialog that was first opened offline comes by itself when the network is back, and Undo stays', async () => {
    const { page } = await visitNewRoom(server, { room });
    await drag(page, room, [[1, 1]]);
    // Many browsers never try a failed import again, so no script may be asked for until it can be had.
    const failed = [];
    page.on('requestfailed', (request) => failed.push(request.url()));
    await page.context().setOffline(true);
    await button(page, 'Export').click();
    await button(page, 'Try again').click();
    await sees(page, 'This part did not load');
    await page.context().setOffline(false);
    await button(page, 'Download').waitFor();
    // Code that was loading in the background may have been cut off.
    expect(failed.filter((url) => url.includes('/assets/export-'))).toEqual([]);
    await page.keyboard.press('Escape');
    expect(await button(page, 'Undo').isEnabled()).toBe(true);
  });

  test('a part that the server no longer has offers a reload, and does not reload unasked', async () => {
    const { page } = await visitNewRoom(server, { room });
    await page.route('**/assets/export-*', (route) => route.fulfill({ status: 404 }));
    await button(page, 'Export').click();
    await button(page, 'Try again').click();
    await sees(page, 'Your work is kept, but not Undo');
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload the page').click()]);
  });
});
