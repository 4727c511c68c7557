import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRoom, joinChallenge } from '../../client/sdk/index.ts';
import { parseMaze, solve } from '../../shared/index.ts';
import { limits } from '../../shared/limits.ts';
import { enter, inPhase, roomWithPeople, STEPPED_RACES, TestServer, via } from '../harness.ts';
import { proxyTo } from '../proxy.ts';

const server = new TestServer({ env: STEPPED_RACES });
beforeAll(() => server.start());
afterAll(() => server.dispose());

const titlesIn = ({ set }) => set.map(({ title }) => title);
const FIELD = () => parseMaze('.....\n..S..\n.....\n....G');

test('commands that are not awaited land in the set that was chosen before them', async () => {
  const { host, ada } = await roomWithPeople(server);
  host.addToSet({ title: 'One' });
  host.createSet('Week 2');
  host.addToSet({ title: 'Two' });
  await host.startRace({ mazes: 'set' }).then(() => host.skip());
  expect([host.sets.map(({ name }) => name), titlesIn(host), ada.sets]).toEqual([['', 'Week 2'], ['Two'], []]);
  expect((await inPhase(ada, 'running')).race.question.title).toBe('Two');
  await host.chooseSet(host.sets[0].id);
  expect(titlesIn(host)).toEqual(['One']);
});

test('a command that waited offline lands in its own set, though another host has chosen a new one', async () => {
  const { host, links } = await roomWithPeople(server);
  const proxy = await proxyTo(server);
  const away = await enter(via(links.host, proxy));
  proxy.filter = () => false;
  const adding = away.addToSet({ title: 'Late' });
  await host.createSet('Week 2');
  proxy.filter = () => true;
  proxy.cut();
  await adding.then(() => host.synced());
  expect(titlesIn(host)).toEqual([]);
  await host.chooseSet(host.sets[0].id);
  expect(titlesIn(host)).toEqual(['Late']);
});

test("sets are copied to another room without their authors, all or none, and take a new room's blank one", async () => {
  const { host, ada } = await roomWithPeople(server);
  await host.addToSet({ title: 'One', authors: [ada.me.id] });
  await host.createSet('Week 2').then(() => host.addToSet({ title: 'Two' }));
  const links = await createRoom(server.origin);
  await host.copySets(links.host);
  await host.copySets(links.host, [host.chosenSet]);
  const other = await enter(links.host);
  expect([other.sets.map(({ name }) => name), titlesIn(other)]).toEqual([['', 'Week 2', 'Week 2'], ['One']]);
  expect(other.set[0].authors).toBeUndefined();
  await Promise.all(Array.from({ length: limits.sets - 4 }, () => other.createSet('More')));
  await expect(host.copySets(links.host)).rejects.toMatchObject({ code: 'too-many-sets' });
  expect(await other.synced().then(() => other.sets.length)).toBe(limits.sets - 1);
});

test("Be the rat takes the teacher's direction order in a race, a challenge and a set", async () => {
  const { host, ada, bo } = await roomWithPeople(server, { maze: FIELD() });
  const asked = { mode: 'rat', solver: 'dfs', order: 'URDL' };
  const [right, usual] = ['URDL', undefined].map((order) => solve(FIELD(), { algorithm: 'dfs', order }).path);
  await host.startRace({ ...asked, mazes: 'room', hostPlays: false });
  expect(host.race.order).toBe('URDL');
  await host.skip().then(() => Promise.all([ada, bo].map((racer) => inPhase(racer, 'running'))));
  await Promise.all([ada.submit(right), bo.submit(usual)]);
  await inPhase(host, 'reveal').then(() => host.endRace());
  expect((await host.report(host.race.id)).rounds[0].answers).toMatchObject([
    { correct: true },
    { mistake: 'other-order' },
  ]);

  const verdictOn = async (settings) => {
    const attempt = await joinChallenge((await host.createChallenge(settings)).link);
    return [(await attempt.next()).order, (await attempt.submit(right)).correct];
  };
  await host.addToSet(asked);
  await host.editInSet(host.set[0].id, { maze: FIELD() });
  for (const settings of [{ ...asked, mazes: 'room' }, { mazes: 'set' }])
    expect(await verdictOn(settings)).toEqual(['URDL', true]);
  await host.editInSet(host.set[0].id, { order: null });
  expect(await verdictOn({ mazes: 'set' })).toEqual([undefined, false]);
  await expect(host.addToSet({ ...asked, order: 'UUDD' })).rejects.toThrow('order: expected U, D, L and R');
});
