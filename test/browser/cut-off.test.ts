// What the screens say when a class loses its network, or its host.
import { expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { Maze, solve, WALL } from '../../shared/index.ts';
import { enter, inPhase, STEPPED_RACES, until, via } from '../harness.ts';
import { proxyTo } from '../proxy.ts';
import {
  board,
  button,
  describeInBrowser,
  dialog,
  drag,
  expectAccessible,
  PHONE,
  sees,
  swipe,
  visit,
  visitNewRoom,
} from './harness.ts';
import { answerByTouch, draw, shows } from './racing.ts';

describeInBrowser(
  'A race that is cut off',
  (server) => {
    test('the projector says why the round waits, and an answer traced meanwhile counts', async () => {
      const links = await createRoom(server.origin);
      const host = await enter(links.host);
      const projector = await visit(links.host, { name: 'Teacher' });
      await button(projector, 'Race').click();
      await projector.getByRole('button', { name: 'Projector view' }).click();
      const ada = await visit(links.play, { ...PHONE, locale: 'zh-CN', name: 'Ada' });
      await until(host, ({ people }) => people.length === 3);
      await host.startRace({ mode: 'shortest', rounds: 2, seconds: 300, difficulty: 'easy', hostPlays: false });
      await host.skip();
      await shows(ada, 'running');

      await ada.context().setOffline(true);
      await sees(projector, 'The racers have lost the connection');
      await expectAccessible(projector);
      await answerByTouch(ada, host.race);
      await ada.context().setOffline(false);
      await inPhase(host, 'reveal');
      expect(host.race.scores).toMatchObject([{ name: 'Ada', correct: true }]);

      await host.skip().then(() => host.skip());
      await shows(ada, 'running', 1);
      await ada.context().setOffline(true);
      await sees(projector, 'The racers have lost the connection');
      await draw(ada, host.race, { cells: solve(host.race.maze).path.slice(0, 2), by: swipe });
      await button(projector, 'Stop waiting').click();
      await shows(projector, 'reveal', 1);
      await ada.context().setOffline(false);
      await sees(ada, '没赶上');
    });

    test('a poll that is never answered is given up, so that it does not hold a connection of the browser', async () => {
      const proxy = await proxyTo(server);
      proxy.filter = (link, data) => {
        if (/^upgrade: websocket/im.test(data)) proxy.cut((other) => other === link);
        return !/^GET \/socket\.io/.test(data);
      };
      const page = await visit(via((await createRoom(server.origin)).play, proxy));
      const failed = await page.waitForEvent('requestfailed', { timeout: 50_000 });
      expect(failed.url()).toContain('transport=polling');
    });

    test('a challenge says that it is offline, and that what was drawn then came too late', async () => {
      const maze = new Maze(4, 4);
      const host = await enter((await createRoom(server.origin, { maze })).host);
      const { id, link } = await host.createChallenge({ mode: 'shortest', mazes: 'room', seconds: null });
      const proxy = await proxyTo(server);
      const page = await visit(via(link, proxy), { name: 'Ada' });
      await button(page, 'Start').click();
      await board(page).waitFor();
      proxy.filter = () => false;
      await drag(page, maze, [
        [0, 0],
        [3, 0],
      ]);
      await sees(page, 'Offline. What you draw is sent');
      await host.changeChallenge(id, { type: 'close' });
      proxy.filter = () => true;
      proxy.cut();
      await sees(page, 'What you drew last did not reach the server in time');
      expect(await page.getByText('Offline').count()).toBe(0);
    });

    test('refused strokes are pointed to until they are dealt with, whatever else is announced', async () => {
      const { page, other } = await visitNewRoom(server, { as: 'play', name: 'Ada' });
      await page.context().setOffline(true);
      await sees(page, 'Offline');
      await drag(page, other.maze, [[2, 2]]);
      await other.setAccess({ locked: true });
      await page.context().setOffline(false);
      await sees(page, 'kept in this browser');
      await other.startOver().then(() => other.setAccess({ locked: false }));
      await sees(page, 'started over');
      await button(page, 'Your strokes').click();
      await button(page, 'Draw them again').click();
      await until(other, ({ maze }) => maze.get(2, 2) === WALL);
      await button(page, 'Your strokes').waitFor({ state: 'detached' });
    });

    test('a host who lets a pupil back in after replacing the links is told to pass on the new code', async () => {
      const links = await createRoom(server.origin);
      const ada = await enter(links.play, { name: 'Ada' });
      const page = await visit(links.host, { name: 'Teacher' });
      await page.getByRole('button', { name: /people/i }).click();
      await button(page, 'Remove Ada').click();
      await dialog(page).getByRole('switch').click();
      await button(dialog(page), 'Remove').click();
      await until(ada, ({ status }) => status === 'closed');
      await sees(page, 'Will need the new code or link');
      await button(page, 'Let back in: Ada').click();
      await sees(page, 'Ada needs the new code or link to come back');
    });

    test('pupils are told that the host has left the race paused, and go on', async () => {
      const links = await createRoom(server.origin);
      const [host, bo] = [await enter(links.host), await enter(links.play, { name: 'Bo' })];
      const ada = await visit(links.play, { ...PHONE, name: 'Ada' });
      await until(host, ({ people }) => people.length === 3);
      await host.startRace({ mode: 'shortest', rounds: 2, hostPlays: false }).then(() => host.skip());
      await host.pauseRace().then(() => host.skip());
      await sees(ada, 'Paused by the host');
      host.close();
      await sees(ada, 'The host paused the race and has left.');
      await button(ada, 'Go on without the host').tap();
      await inPhase(bo, 'countdown', 1);
    });
  },
  { env: { ...STEPPED_RACES, RATRACE_GRACE_SECONDS: '1' } },
);
