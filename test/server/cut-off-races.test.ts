// A race whose phones all lose the network, or whose host leaves it paused.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { describePostgres } from '../databases.ts';
import { enter, inPhase, roomWithPeople, STEPPED_RACES, serve, TestServer, until, via } from '../harness.ts';
import { proxyTo } from '../proxy.ts';
import { rightAnswer } from '../racing.ts';

const GRACE_MS = 2000;
const env = { ...STEPPED_RACES, RATRACE_GRACE_SECONDS: `${GRACE_MS / 1000}` };
const server = new TestServer({ env });
beforeAll(() => server.start());
afterAll(() => server.dispose());

/** A pupil whose network can fail without closing the connection, as Wi-Fi does. */
async function phone(link, name, to) {
  const proxy = await proxyTo(to);
  return Object.assign(await enter(via(link, proxy), { name }), {
    loseWifi() {
      proxy.filter = () => false;
    },
    findWifi() {
      proxy.filter = () => true;
      proxy.cut();
    },
  });
}

async function classInRound(settings, [hostsOn, phonesOn] = [server, server]) {
  const links = await createRoom(hostsOn.origin);
  const host = await enter(links.host, { name: 'Teacher' });
  const phones = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => phone(links.play, name, phonesOn)));
  await until(host, ({ people }) => people.length === 4);
  await host.startRace({ mode: 'shortest', rounds: 2, hostPlays: false, ...settings }).then(() => host.skip());
  await Promise.all(phones.map((one) => inPhase(one, 'running')));
  return { host, phones };
}

const waits = (room) => until(room, ({ race }) => race.waiting);
const passes = (room, time) => expect.poll(() => room.now(), { timeout: 30_000 }).toBeGreaterThan(time);
const verdicts = ({ race }) => race.scores.map(({ correct }) => correct);

async function expectRoundWaits(servers) {
  const { host, phones } = await classInRound({ seconds: 10 }, servers);
  const { endsAt } = host.race;
  await phones[0].submit(rightAnswer(host.race));
  for (const one of phones) one.loseWifi();
  const answers = phones.slice(1).map((one) => one.submit(rightAnswer(one.race)));
  await waits(host);
  await passes(host, endsAt + GRACE_MS);
  expect(host.race).toMatchObject({ phase: 'running', waiting: true, endsAt: null, answered: 1, seated: 3 });

  phones[1].findWifi();
  await until(host, ({ race }) => !race.waiting);
  await passes(host, host.now() + GRACE_MS + 300);
  phones[2].findWifi();
  await Promise.all([...answers, inPhase(host, 'reveal')]);
  expect(verdicts(host)).toEqual([true, true, true]);
}

test('a round waits while every phone is cut off, and the first one back does not end it', () => expectRoundWaits());

describePostgres('with the projector on another server', (postgres) => {
  test('a round waits while every phone is cut off', async () => {
    const database = await postgres.database();
    await expectRoundWaits(await Promise.all([serve({ database, env }), serve({ database, env })]));
  });
});

test('one phone that drops holds nobody up, and does not stop the clock', async () => {
  const { host, phones } = await classInRound({ seconds: 300 });
  const seen = new Set();
  host.on('change', () => seen.add(host.race.waiting));
  phones[0].loseWifi();
  for (const one of phones.slice(1)) await one.submit(rightAnswer(one.race));
  await inPhase(host, 'reveal');
  expect([...seen]).toEqual([false]);
});

test('the host can go on, and the next round waits too, with everyone in it', async () => {
  const { host, phones } = await classInRound({ seconds: 300 });
  for (const one of phones) one.loseWifi();
  await waits(host);
  await host.skip();
  expect(host.race).toMatchObject({ phase: 'reveal', waiting: false });
  await host.skip().then(() => host.skip());
  await waits(host);
  phones[0].findWifi();
  await until(host, ({ race }) => !race.waiting);
  expect(host.race).toMatchObject({ phase: 'running', round: 1, seated: 3 });
});

test('a host who races waits for a class that is cut off, but not again after going on', async () => {
  const { host, phones } = await classInRound({ seconds: 300, hostPlays: true });
  for (const one of phones) one.close();
  await waits(host);
  await host.submit(rightAnswer(host.race));
  await host.skip();
  await host.skip().then(() => host.skip());
  await host.submit(rightAnswer(host.race));
  await inPhase(host, 'reveal', 1);
  expect(host.race.standings[0]).toMatchObject({ name: 'Teacher', streak: 2 });
});

test('players can resume a race that its host left paused, and only then', async () => {
  const { links, host, ada, bo } = await roomWithPeople(server);
  const watcher = await enter(links.watch);
  await host.startRace({ mode: 'shortest', rounds: 2, hostPlays: false }).then(() => host.skip());
  await host.pauseRace().then(() => host.skip());
  await expect(ada.pauseRace(false)).rejects.toMatchObject({ code: 'not-allowed' });
  host.close();
  await until(ada, ({ race }) => race.unattended);
  const back = await enter(links.host, { token: host.token });
  await until(ada, ({ race }) => !race.unattended);
  back.close();
  await until(ada, () => ada.whyNot('pauseRace') === null);
  await expect(watcher.pauseRace(false)).rejects.toMatchObject({ code: 'not-allowed' });
  await ada.pauseRace(false);
  await inPhase(bo, 'countdown', 1);
  await expect(ada.pauseRace()).rejects.toMatchObject({ code: 'not-allowed' });
});
