import { expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { enter, via } from '../harness.ts';
import { proxyTo } from '../proxy.ts';
import {
  board,
  button,
  describeInBrowser,
  dialog,
  drag,
  expectAccessible,
  expectCells,
  sees,
  visit,
} from './harness.ts';

const SIZE = { rows: 3, cols: 5 };

describeInBrowser('work on its way to the server', (server) => {
  /** A page behind a proxy that can be cut, and a host who stays online. */
  async function behindProxy(as = 'play') {
    const [links, proxy] = [await createRoom(server.origin, SIZE), await proxyTo(server)];
    const host = await enter(links.host, { name: 'Teacher' });
    const link = via(links[as], proxy);
    const page = await visit(link, { name: 'Ada' });
    await board(page).waitFor();
    await page.waitForLoadState('networkidle');
    const goOffline = async () => {
      proxy.filter = (cut) => proxy.cut((other) => other === cut);
      proxy.cut();
      await sees(page, 'Offline');
    };
    const goOnline = () => {
      proxy.filter = () => true;
    };
    return { host, link, page, goOffline, goOnline };
  }

  test('a stroke drawn offline has its path at once, counts as one, and arrives after its tab is closed', async () => {
    const { host, link, page, goOffline, goOnline } = await behindProxy();
    await goOffline();
    await drag(page, SIZE, [
      [0, 2],
      [1, 2],
      [2, 2],
    ]);
    await sees(page, '1 edit waiting');
    await sees(page, 'No path');
    const later = await page.context().newPage();
    await page.close({ runBeforeUnload: true });
    goOnline();
    await later.goto(link);
    await expectCells(host, ['..#..', '..#..', '..#..']);
  });

  test('Generate does not run once it is cancelled offline, and the stroke after it lands', async () => {
    const { host, page, goOffline, goOnline } = await behindProxy('host');
    await button(page, 'Generate').click();
    await button(dialog(page), 'Generate').waitFor();
    await goOffline();
    await button(dialog(page), 'Generate').click();
    await button(dialog(page), 'Cancel').click();
    await drag(page, SIZE, [[1, 1]]);
    goOnline();
    await expectCells(host, ['.....', '.#...', '.....']);
    expect(await host.versions()).toEqual([]);
  });

  test('everyone is told who started over, and can bring the old maze back', async () => {
    const { host, page } = await behindProxy();
    await host.paint([[1, 1]], 0);
    await host.startOver();
    await sees(page, 'Teacher started over.');
    await expectAccessible(page);
    await button(page, 'Bring back the old one').click();
    await expectCells(host, ['.....', '.#...', '.....']);
  });

  test('strokes on a maze that was replaced are offered in History', async () => {
    const { host, page, goOffline, goOnline } = await behindProxy();
    await goOffline();
    await drag(page, SIZE, [[1, 3]]);
    await host.startOver();
    goOnline();
    await sees(page, 'History has it with them.');
    await button(page.locator('.toast'), 'History').click();
    await button(dialog(page).getByRole('listitem').filter({ hasText: 'came late' }), 'Restore').click();
    await expectCells(host, ['.....', '...#.', '.....']);
  });

  test('strokes that a lock refused can be drawn again, and those of someone removed go to a room of their own', async () => {
    const { host, page, goOffline, goOnline } = await behindProxy();
    await goOffline();
    await drag(page, SIZE, [[1, 3]]);
    await host.setAccess({ locked: true });
    goOnline();
    await sees(page, 'Your strokes are kept in this browser.');
    await host.setAccess({ locked: false });
    await button(page.locator('.toast'), 'History').click();
    await expectAccessible(page);
    await button(dialog(page), 'Draw them again').click();
    await expectCells(host, ['.....', '...#.', '.....']);
    // The host may have the stroke before the page has its confirmation, which closes the dialog.
    await dialog(page).waitFor({ state: 'detached' });

    const ada = host.people.find(({ name }) => name === 'Ada');
    await goOffline();
    await drag(page, SIZE, [
      [0, 2],
      [2, 2],
    ]);
    await host.removePerson(ada.id);
    goOnline();
    await button(page, 'Open in a new room').click();
    await sees(page, 'No path');
  });

  test('no script is asked for while the link is dead and the browser thinks itself online', async () => {
    const { page, goOffline, goOnline } = await behindProxy();
    const failed = [];
    page.on('requestfailed', (request) => failed.push(request.url()));
    await goOffline();
    await button(page, 'Export').click();
    await sees(page, 'This part did not load');
    goOnline();
    await button(page, 'Download').waitFor();
    // Code that was loading in the background may have been cut off.
    expect(failed.filter((url) => url.includes('/assets/export-'))).toEqual([]);
  });

  test('drawing refused strokes again sends those alone, and none that was undone', async () => {
    const { host, page, goOffline, goOnline } = await behindProxy();
    await goOffline();
    await drag(page, SIZE, [[1, 3]]);
    await drag(page, SIZE, [[2, 1]]);
    await button(page, 'Undo').click();
    await host.setAccess({ locked: true });
    goOnline();
    await sees(page, 'Your strokes are kept in this browser.');
    await host.setAccess({ locked: false });
    await button(page, 'Pen').waitFor();
    await button(page.locator('.toast'), 'History').click();
    await button(dialog(page), 'Draw them again').waitFor();
    await host.paintSpans([1, 1, 3, 1], 0);
    await sees(page, 'No path');
    await button(dialog(page), 'Draw them again').click();
    await expectCells(host, ['.#...', '#..#.', '.....']);
  });

  test.each([
    ['was drawn offline', false],
    ['had arrived', true],
  ])('the offer of late strokes stays after the undo of a stroke that %s', async (_name, arrived) => {
    const { host, page, goOffline, goOnline } = await behindProxy();
    if (!arrived) await goOffline();
    await drag(page, SIZE, [[1, 1]]);
    if (arrived) await expectCells(host, ['.....', '.#...', '.....']).then(goOffline);
    await drag(page, SIZE, [[1, 3]]);
    for (const name of ['Undo', 'Undo', 'Redo']) await button(page, name).click();
    await host.generate();
    goOnline();
    await page.getByText('Offline').waitFor({ state: 'detached' });
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('outbox')));
    await button(page.locator('.toast'), 'History').click();
    await button(dialog(page).getByRole('listitem').filter({ hasText: 'came late' }), 'Restore').click();
    await expectCells(host, ['.....', '.#...', '.....']);
  });

  test("the host takes back one person's drawing from People", async () => {
    const { host, page } = await behindProxy('host');
    const bo = await enter(host.links().play, { name: 'Bo' });
    await host.paint([[1, 1]], 0);
    await bo.paint(
      [
        [1, 1],
        [1, 2],
      ],
      0,
    );
    await page.getByRole('button', { name: /people/ }).click();
    await button(dialog(page), 'Take back their drawing: Bo').click();
    await button(dialog(page), 'Take back their drawing').click();
    await expectCells(host, ['.....', '.#...', '.....']);
  });
});
