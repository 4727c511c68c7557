import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { serve } from '../harness.ts';
import { describeWith } from '../needs.ts';
import { proxyTo } from '../proxy.ts';
import { engines } from './engines.ts';
import { board, button, describeInBrowser, expectAccessible, sees, visit } from './harness.ts';

const FIRST_FILES = [
  ['the entry script', /\/assets\/index-.*\.js/],
  ['the script that it imports', /\/assets\/join-.*\.js/],
];

describeInBrowser('a page whose files fail to load', (server) => {
  /** Opens a room while `fail` answers for `files`. `loads()` counts how often the page has been fetched. */
  async function visitFailing(files, fail) {
    const page = await visit('about:blank');
    let loads = 0;
    page.on('request', (request) => {
      if (request.isNavigationRequest()) loads++;
    });
    await page.route(files, fail);
    await page.goto((await createRoom(server.origin)).play);
    return { page, loads: () => loads };
  }

  test.each(FIRST_FILES)('says so in both languages, and reloads only once %s can be had', async (_, files) => {
    const { page, loads } = await visitFailing(files, (route) => route.abort());
    expect(await page.innerText('body')).toMatch(/^Rat Race\s+The page did not load.*\s+页面没有加载出来.*$/);
    await page.waitForEvent('requestfailed', (request) => request.resourceType() === 'fetch');
    await page.unroute(files);
    await board(page).waitFor();
    expect(loads()).toBe(2);
    await expect.poll(() => page.evaluate(() => history.state.reloads)).toBe(0);
  });

  test('stops reloading when that does not help, and offers a button', async () => {
    const [[, files]] = FIRST_FILES;
    const { page, loads } = await visitFailing(files, (route) => route.fulfill({ status: 404 }));
    await button(page, 'Try again 重试').waitFor();
    await sees(page, '页面仍然无法加载');
    expect(loads()).toBe(3);
    await page.unroute(files);
    await button(page, 'Try again 重试').click();
    await board(page).waitFor();
  });

  test('a part that loads on demand does not take the page with it', async () => {
    const { page, loads } = await visitFailing(/\/assets\/(?!index-|join-)/, (route) => route.abort());
    await button(page, 'Export').click();
    await sees(page, 'This part did not load');
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, 'Download').waitFor();
    expect(loads()).toBe(1);
  });

  test('a part whose stylesheet failed is shown only once it has its styles', async () => {
    const { page } = await visitFailing(/\/assets\/.*\.css/, (route) => route.abort());
    await button(page, 'Race').click();
    await sees(page, 'This part did not load');
    await button(page, 'Try again').click();
    await sees(page, 'This part still does not load');
    await page.unrouteAll();
    expect(await page.locator('.lobby').evaluate((lobby) => getComputedStyle(lobby).display)).toBe('grid');
  });
});

// Unlike the newest Chromium, these may remember a failed module.
for (const name of ['Firefox', 'WebKit with Xvfb']) {
  const [isInstalled, start] = engines[name];
  describeWith(isInstalled, name)(`${name}, when files fail to load`, () => {
    test('gets into a room by itself, and to a part with no more than the reload that it offers', async () => {
      const [server, browser] = await Promise.all([serve(), start()]);
      onTestFinished(() => browser.close());
      const proxy = await proxyTo(server);
      let failing = null;
      proxy.filter = (link, data, upwards) => {
        if (!upwards || !failing?.test(data.toString('latin1').split('\n')[0])) return true;
        proxy.cut((other) => other === link);
        return false;
      };
      const shows = (text) => expect.poll(() => browser.run('document.body.innerText')).toMatch(text);
      const press = (text) =>
        browser.run(`[...document.querySelectorAll('button')].find((one) => one.textContent === '${text}')?.click()`);

      failing = /\/assets\/(join|index)-/;
      await browser.open((await createRoom(server.origin)).host.replace(server.origin, proxy.origin));
      await shows('The page did not load');
      failing = /\/assets\/export-/;
      await shows('Export');

      await press('Export');
      await shows('This part');
      failing = null;
      await shows(/Download|Reload the page/);
      if (!(await browser.run('document.body.innerText')).includes('Download')) {
        await press('Reload the page');
        await expect.poll(() => browser.run("document.querySelector('dialog[open]') === null")).toBe(true);
        await shows('Export');
        await press('Export');
      }
      await shows('Download');
    }, 60_000);
  });
}
