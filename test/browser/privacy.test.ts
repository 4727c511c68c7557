// What the page keeps from people, and what it asks a host to keep.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, describeInBrowser, dialog, drag, expectAccessible, PHONE, sees, visitNewRoom } from './harness.ts';

const room = { rows: 7, cols: 7 };
const REMINDER = 'Save host link';

async function downloaded(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  return readFileSync(await file.path(), 'utf8');
}

describeInBrowser('privacy', (server) => {
  test.each(['watch', 'play'])(
    'a hidden path is in no export or print of a %s link that cannot show it',
    async (as) => {
      const { page, other } = await visitNewRoom(server, { room, as });
      await other.setAccess({ locked: true });
      await button(page, 'Export').click();
      await page.getByLabel('Format').selectOption('svg');
      const withPath = await downloaded(page);
      await page.getByLabel('With the path').uncheck();
      const without = await downloaded(page);
      expect(without).not.toBe(withPath);
      await page.getByLabel('With the path').check();

      await other.configure({ showPath: false });
      await page.getByLabel('With the path').waitFor({ state: 'detached' });
      expect(await downloaded(page)).toBe(without);
      await page.evaluate(() => {
        window.printed = new Promise((resolve) => Object.assign(window, { print: resolve }));
      });
      await button(page, 'Print').click();
      await page.getByRole('heading', { name: 'Print' }).waitFor();
      await button(page, 'Print').click();
      await page.evaluate(() => window.printed);
      expect(await page.locator('.sheets section').count()).toBe(1);
    },
  );

  test.each([
    ['the path is hidden', (host) => host.configure({ showPath: false })],
    ['a race runs', (host) => host.startRace({ rounds: 1 })],
  ])('while %s, a watcher cannot take the maze or a version of it to a room of their own', async (_name, withhold) => {
    const { page, other } = await visitNewRoom(server, { room, as: 'watch' });
    await other.generate();
    await withhold(other);
    await page.locator('.rounds').or(page.getByText('The path is hidden')).waitFor();
    await button(page, 'Menu').click();
    await button(page, 'Copy into a new room').click();
    expect(await dialog(page).locator('[type=submit]').isDisabled()).toBe(true);
    await sees(dialog(page), 'would show the path');
    await page.keyboard.press('Escape');
    await button(page, 'Draw').click();
    await button(page, 'History').first().click();
    expect(await button(page, 'Open in a new room').isDisabled()).toBe(true);
    await (other.race ? other.endRace() : other.configure({ showPath: true }));
    await button(page, 'Open in a new room').click();
    await page.waitForURL((url) => !url.pathname.includes(other.id));
  });

  test('while the path is hidden, a watcher has Learn only by following the host', async () => {
    const { page, other } = await visitNewRoom(server, { room, as: 'watch' });
    await other.configure({ showPath: false });
    await button(page, 'Learn').click();
    await sees(page, 'Learn would give it away');
    await expectAccessible(page);
    await other.present({ solvers: ['bfs'], order: null, step: 3, speed: 0 });
    await page.locator('canvas').first().waitFor();
    expect(await button(page, 'Check my path').isDisabled()).toBe(true);
    await page.keyboard.press('End');
    await sees(page, 'Learn would give it away');
    await page.locator('.company-bar button').click();
    await page.locator('canvas').first().waitFor();
    await other.present(null);
    await sees(page, 'Learn would give it away');
    await other.configure({ showPath: true });
    await page.locator('canvas').first().waitFor();
  });

  test('a host is asked to save the host link once the room holds work, and again when the links change', async () => {
    const { page, links } = await visitNewRoom(server, { room, ...PHONE });
    await drag(page, room, [[1, 1]]);
    expect(await button(page, REMINDER).count()).toBe(0);
    await drag(page, room, [
      [1, 2],
      [1, 6],
      [3, 6],
      [3, 0],
      [5, 0],
      [5, 6],
      [4, 6],
      [4, 3],
    ]);
    await button(page, REMINDER).waitFor();
    await expectAccessible(page);
    await button(page, REMINDER).click();
    await sees(dialog(page), 'Safari does after 7 days');
    expect(await page.content()).not.toContain(new URL(links.host).hash);
    expect((await downloaded(page)).split('\n')).toContain(links.host);
    await page.reload();
    await button(page, 'Menu').waitFor();
    expect(await button(page, REMINDER).count()).toBe(0);

    await page.locator('.faces').click();
    await button(page, 'Replace the links').click();
    await dialog(page).locator('[type=submit]', { hasText: 'Replace' }).click();
    await sees(page, 'The links are replaced');
    await page.keyboard.press('Escape');
    await button(page, REMINDER).waitFor();
  });
});
