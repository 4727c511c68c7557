// Slips that must not cost a class its race or its scores.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { bestDetour } from '../../shared/index.ts';
import { enter, inPhase, roomWithPeople, STEPPED_RACES, serve, TestServer, until } from '../harness.ts';
import { rightAnswer } from '../racing.ts';

const env = { ...STEPPED_RACES, RATRACE_GRACE_SECONDS: '0.3' };
const server = new TestServer({ env });
beforeAll(() => server.start());
afterAll(() => server.dispose());

const names = (rows) => rows.map(({ name }) => name);

test('an answer given while the server is down past the deadline counts', async () => {
  const own = await serve({ env: STEPPED_RACES });
  const { host, ada, bo } = await roomWithPeople(own);
  await host.startRace({ mode: 'shortest', rounds: 1, seconds: 2, hostPlays: false }).then(() => host.skip());
  await Promise.all([ada, bo].map((room) => inPhase(room, 'running')));
  await own.kill();
  const answers = [ada, bo].map((room) => room.submit(rightAnswer(room.race)));
  await expect.poll(() => host.now() > host.race.endsAt + 1000).toBe(true);
  await own.start();
  await Promise.all([...answers, inPhase(host, 'reveal')]);
  expect(host.race.scores.map(({ correct }) => correct)).toEqual([true, true]);
});

test('alone, Detour is scored against par, beside three rivals', async () => {
  const ada = await enter((await createRoom(server.origin)).play);
  await ada.startRace({ mode: 'detour', rounds: 1 }).then(() => ada.skip());
  const par = bestDetour(ada.race.maze, ada.race.walls);
  expect(JSON.stringify(ada.race)).not.toContain('proven');
  await ada.submit(par.walls.slice(1));
  await inPhase(ada, 'reveal');
  expect(ada.race).toMatchObject({ cost: par.cost, reveal: { proven: true }, scores: [{ correct: false }] });
  expect(names(ada.race.rivals).sort()).toEqual(['bfs', 'dfs', 'greedy']);
  expect(ada.race.reveal.runs.flatMap(({ who }) => who).sort()).toEqual([-1, -2, -3, ada.me.id]);
});

test('a host who stands aside holds up no round, and is seated again by answering', async () => {
  const { host, ada, bo } = await roomWithPeople(server);
  await ada.startRace({ mode: 'shortest', rounds: 2, seconds: null });
  await inPhase(host, 'countdown');
  await host.standAside().then(() => host.skip());
  for (const room of [ada, bo]) await inPhase(room, 'running').then(() => room.submit(rightAnswer(room.race)));
  await inPhase(host, 'reveal');
  expect(names(host.race.scores).sort()).toEqual(['Ada', 'Bo']);
  await host.skip().then(() => host.skip());
  await host.submit(rightAnswer(host.race));
  expect(host.race.lanes.filter(({ answered }) => answered)).toMatchObject([{ name: 'Host' }]);
});

test('with the host away, the last racer left can end the race, and two cannot', async () => {
  const { host, ada, bo } = await roomWithPeople(server);
  await host.startRace({ seconds: null, hostPlays: false }).then(() => host.skip());
  host.close();
  await until(ada, () => ada.race && !ada.people.some(({ role }) => role === 'host'));
  await expect(ada.endRace()).rejects.toMatchObject({ code: 'not-allowed' });
  bo.close();
  await until(ada, () => ada.whyNot('endRace') === null);
  await ada.endRace();
  expect(ada.race.phase).toBe('finished');
});

test('whoever comes after a lone racer has left can end their race', async () => {
  const links = await createRoom(server.origin);
  const ada = await enter(links.play);
  await ada.startRace({ seconds: null });
  ada.close();
  const bo = await enter(links.play);
  await until(bo, () => bo.whyNot('endRace') === null);
  await bo.endRace();
  expect(bo.race.phase).toBe('finished');
});

test('an abandoned race ends by itself and keeps its scores', async () => {
  const links = await createRoom((await serve({ env: { ...env, RATRACE_ABANDON_SECONDS: '0.2' } })).origin);
  const ada = await enter(links.play, { name: 'Ada' });
  await ada.startRace({ seconds: null }).then(() => ada.skip());
  await ada.submit(rightAnswer(ada.race));
  ada.close();
  await until(await enter(links.watch), ({ race }) => race === null);
  expect(await (await enter(links.host)).pastRaces()).toMatchObject([{ winner: 'Ada', winners: 1 }]);
});

test('past races say a tie or a blank, and follow a rename, a removal and its undoing on the podium', async () => {
  const { links, host, ada, bo } = await roomWithPeople(server);
  const play = async (racers) => {
    await host.startRace({ mode: 'shortest', rounds: 1, hostPlays: false }).then(() => host.skip());
    // Whole drafts earn nothing for speed, so they tie.
    for (const room of racers) await inPhase(room, 'running').then(() => room.draft(rightAnswer(room.race)));
    await until(host, () => host.race.lanes.filter(({ drawn }) => drawn > 0).length === racers.length);
    await host.skip().then(() => host.skip());
  };
  const stored = async () => [(await host.pastRaces())[0], names((await host.raceResult(host.race.id)).racers)];
  await play([]);
  expect(await stored()).toMatchObject([{ winners: 0, winner: null }, ['Ada', 'Bo']]);
  await play([ada, bo]);
  expect(await stored()).toMatchObject([{ winners: 2, winner: null }, ['Ada', 'Bo']]);
  await host.renamePerson(bo.me.id, 'Bob');
  await host.removePerson(ada.me.id);
  expect(await stored()).toMatchObject([{ winners: 1, winner: 'Bob', racers: 1 }, ['Bob']]);
  expect(names(host.removed)).toEqual(['Ada']);
  await host.restorePerson(host.removed[0].id);
  expect(await stored()).toMatchObject([{ winners: 2 }, ['Bob', 'Ada']]);
  const back = await enter(links.play, { token: ada.token });
  expect([back.race.scores[1], back.removed, host.removed]).toEqual([
    { name: 'Ada', points: 800, correct: true },
    [],
    [],
  ]);
});

test('someone who is let back in after the podium has closed is back in that race', async () => {
  const { links, host, ada, bo } = await roomWithPeople(server);
  await host.startRace({ mode: 'shortest', rounds: 2, hostPlays: false }).then(() => host.skip());
  await inPhase(ada, 'running').then(() => ada.submit(rightAnswer(ada.race)));
  await host.skip();
  await host.removePerson(ada.me.id);
  for (let phase = 0; phase < 4; phase++) await host.skip();
  const { id } = host.race;
  await host.closeRace();
  const ranks = async (room) => (await room.raceResult(id)).racers.map(({ name, rank }) => `${rank} ${name}`);
  expect([await ranks(host), JSON.stringify(await bo.raceResult(id)).includes('Ada')]).toEqual([['1 Bo'], false]);
  expect(await host.pastRaces()).toMatchObject([{ racers: 1, winners: 0 }]);

  await host.restorePerson(ada.me.id);
  expect(await ranks(host)).toEqual(['1 Ada', '2 Bo']);
  expect(await host.pastRaces()).toMatchObject([{ racers: 2, winner: 'Ada' }]);
  expect(JSON.stringify([await host.totals(), await host.report(id)]).match(/"Ada"/g).length).toBeGreaterThan(1);
  const { racers } = await (await enter(links.play, { token: ada.token })).raceResult(id);
  expect(racers).toMatchObject([{ name: 'Ada', rounds: [{ correct: true }, null] }]);
});

test('the host is told who needs a new link to come back', async () => {
  const { host, ada, bo } = await roomWithPeople(server);
  await host.removePerson(ada.me.id);
  await host.replaceLinks([bo.me.id]);
  await host.removePerson(bo.me.id);
  const needs = Object.fromEntries(host.removed.map(({ name, needsLink }) => [name, needsLink]));
  expect(needs).toEqual({ Ada: true, Bo: undefined });
});

test('no two people share a name, and none is blank', async () => {
  const { links, host, ada, bo } = await roomWithPeople(server);
  for (const name of ['ada', 'Ａｄａ']) await expect(bo.rename(name)).rejects.toMatchObject({ code: 'name-taken' });
  await expect(host.renamePerson(bo.me.id, 'Ada')).rejects.toMatchObject({ code: 'name-taken' });
  await expect(bo.rename('\u200b \u3164')).rejects.toThrow('cannot be empty');
  await ada.rename('ADA');
  const long = '鼠'.repeat(40);
  const joined = [];
  for (const name of ['Ada', 'Ada', long, long]) joined.push((await enter(links.play, { name })).me);
  expect(names(joined)).toEqual(['Ada 2', 'Ada 3', long, `${long.slice(2)} 2`]);
});

test('a join code that expires is no longer shown', async () => {
  const brief = await serve({ env: { RATRACE_JOIN_CODE_HOURS: '0.0005' } });
  const host = await enter((await createRoom(brief.origin)).host);
  await host.offerCode();
  expect(host.code).toMatch(/^\d+$/);
  await until(host, () => host.code === null);
});
