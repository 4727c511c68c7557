// What the screens say when a class loses its network, or its host.
import { expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { enter, inPhase, STEPPED_RACES, until } from '../harness.ts';
import { button, describeInBrowser, dialog, expectAccessible, PHONE, sees, visit } from './harness.ts';
import { answerByTouch, shows } from './racing.ts';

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
      await ada.close();
      await button(projector, 'Stop waiting').click();
      await shows(projector, 'reveal', 1);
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
