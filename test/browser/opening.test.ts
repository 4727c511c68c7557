import { expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { Maze } from '../../shared/maze/maze.ts';
import { enter } from '../harness.ts';
import { proxyTo } from '../proxy.ts';
import { board, describeInBrowser, expectAccessible, inClassroom, PHONE, sees, visit } from './harness.ts';

/** A proxy that notes what is asked for, and can hold back what `holds` picks, and all behind it, until `release`. */
async function watched(server) {
  const proxy = await proxyTo(server);
  const held = [];
  const watch = {
    asked: [],
    holds: (_link, _data) => false,
    link: (link) => inClassroom(link.replace(server.origin, proxy.origin)),
    release() {
      watch.holds = () => false;
      for (const [link, data] of held.splice(0)) link.front.write(data);
    },
    proxy,
  };
  proxy.filter = (link, data, upwards) => {
    const path = upwards && /^GET (\S+)/.exec(data.toString('latin1'))?.[1];
    if (path) watch.asked.push(Object.assign(link, { path }).path);
    if (upwards || !(held.some(([other]) => other === link) || watch.holds(link, data))) return true;
    held.push([link, data]);
    return false;
  };
  return watch;
}

describeInBrowser('opening a room', (server) => {
  test.each(['link', 'code'])('by its %s, the page joins on one socket before its script has come', async (way) => {
    const links = await createRoom(server.origin);
    const host = await enter(links.host);
    await host.offerCode().then(() => host.synced());
    const watch = await watched(server);
    const page = await visit('about:blank');
    watch.holds = ({ path }) => /\/index-.*\.js$/.test(path);
    await page.goto(watch.link(way === 'link' ? links.play : `${server.origin}/join#${host.code}`), {
      waitUntil: 'commit',
    });
    await expect.poll(() => host.people.length).toBe(2);
    watch.release();
    await board(page).waitFor();
    expect(watch.asked.filter((path) => path.startsWith('/socket.io'))).toHaveLength(1);
    expect(watch.asked.filter((path) => /^\/assets\/(join|index)-.*\.js$/.test(path))).toHaveLength(2);
  });

  test('a room that is lost before the script has come says so', async () => {
    const links = await createRoom(server.origin);
    const [host, watch, page] = [await enter(links.host), await watched(server), await visit('about:blank')];
    watch.holds = ({ path }) => /\/index-.*\.js$/.test(path);
    await page.goto(watch.link(links.play), { waitUntil: 'commit' });
    await expect.poll(() => host.people.length).toBe(2);
    await host.deleteRoom();
    watch.release();
    await sees(page, /deleted/);
  });

  test('the socket opens before any file has come', async () => {
    const [watch, page] = [await watched(server), await visit('about:blank')];
    watch.holds = ({ path }) => path.startsWith('/assets/');
    await page.goto(watch.link((await createRoom(server.origin)).play), { waitUntil: 'commit' });
    await expect.poll(() => watch.asked.join()).toContain('/socket.io');
    watch.release();
    await board(page).waitFor();
  });

  test('a second visit asks whether the page has changed, and fetches none of its files', async () => {
    const watch = await watched(server);
    const link = watch.link((await createRoom(server.origin)).play);
    const first = await visit(link);
    await board(first).waitFor();
    const answers = [];
    watch.holds = ({ path }, data) => {
      if (/^\/(r\/|assets\/(join|index)-)/.test(path)) answers.push(data.toString('latin1', 0, 12));
      return false;
    };
    const second = await first.context().newPage();
    await second.goto(link);
    await board(second).waitFor();
    expect(answers).toEqual(['HTTP/1.1 304']);
  });

  test.each([
    ['en-GB', 'Opening the room…'],
    ['zh-CN', '正在进入房间…'],
  ])('a large room shows how much of it has come, in %s', async (locale, name) => {
    let seed = 1;
    const cells = new Uint8Array(700 * 700).map(() => {
      seed = (seed * 48271) % 2147483647;
      return 1 + (seed % 9);
    });
    const links = await createRoom(server.origin, { maze: new Maze(700, 700, { cells }) });
    const [watch, page] = [await watched(server), await visit('about:blank', { ...PHONE, locale })];
    let bytes = 0;
    watch.holds = ({ path }, data) => {
      if (!path.startsWith('/socket.io')) return false;
      bytes += data.length;
      return bytes > 100_000;
    };
    await page.goto(watch.link(links.play));
    const bar = page.getByRole('progressbar', { name });
    await expect.poll(() => bar.evaluate(({ value }) => value > 0.1 && value < 0.6)).toBe(true);
    await sees(page, /^\d\d%$/);
    await expectAccessible(page);
    watch.release();
    await board(page).waitFor();
  });
});
