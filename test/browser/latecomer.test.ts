import { expect, test } from 'vitest';
import { inPhase, roomWithPeople } from '../harness.ts';
import { rightAnswer } from '../racing.ts';
import { describeInBrowser, PHONE, sees, visit } from './harness.ts';
import { PATIENT, shows } from './racing.ts';

describeInBrowser(
  'someone who joins a race during a reveal',
  (server) => {
    test('is not marked for that round, and is for the next', async () => {
      const { host, ada, links } = await roomWithPeople(server);
      await host.startRace({ rounds: 2, seconds: null, hostPlays: false }).then(() => host.skip());
      await inPhase(ada, 'running');
      await ada.submit(rightAnswer(ada.race));
      await host.skip();
      const page = await visit(links.play, { name: 'Cy', ...PHONE });
      await expect.poll(() => host.race.standings.length).toBe(3);
      await page.reload();
      await shows(page, 'reveal');
      expect(await page.locator('.verdict h3').textContent()).toBe('1 of 2 got it');
      await sees(page, 'You joined after this round');

      for (let phase = 0; phase < 3; phase++) await host.skip();
      await sees(page.locator('.verdict.wrong'), 'No answer');
    });
  },
  PATIENT,
);
