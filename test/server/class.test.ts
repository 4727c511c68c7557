// A class list and its marks, on real servers.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRoom, joinChallenge, joinRoom, linkForCode, readChallenge } from '../../client/sdk/index.ts';
import { parseMaze, solve, WALL } from '../../shared/index.ts';
import { limits } from '../../shared/limits.ts';
import { describeEachDatabase, describePostgres } from '../databases.ts';
import { enter, inPhase, STEPPED_RACES, serve, TestServer, until, via } from '../harness.ts';
import { rightAnswer } from '../racing.ts';
import { Wire } from '../wire.ts';

const MAZE = () => parseMaze('S...\n....\n...G');
const ONE_ROUND = { mazes: 'room', mode: 'shortest', seconds: null };
const codeOf = (promise) => promise.then(() => null).catch(({ code }) => code);

/** A room whose list is these names, with the numbers 001, 002 and so on. `as` has each pupil's options for joining. */
async function classOf(server, ...names) {
  const links = await createRoom(server.origin, { maze: MAZE() });
  const host = await enter(links.host, { name: 'Teacher' });
  await host.addPupils(names.map((name, i) => ({ name, number: `00${i + 1}` })));
  const pupils = await host.pupils();
  return { links, host, pupils, as: pupils.map(({ code }) => ({ pupilCode: code })) };
}

async function handIn(link, options) {
  const attempt = await joinChallenge(link, options);
  for (let round = await attempt.next(); round; round = await attempt.next()) await attempt.submit(rightAnswer(round));
  return attempt;
}

/** One round, which each of `racers` gets right. */
async function race(host, racers, starter = host) {
  await starter.startRace({ ...ONE_ROUND, hostPlays: false });
  await inPhase(host, 'countdown').then(() => host.skip());
  for (const racer of racers) await inPhase(racer, 'running').then(() => racer.submit(solve(MAZE()).path));
  await host.synced();
  if (host.race.phase === 'running') await host.skip();
  await host.endRace().then(() => host.closeRace());
}

const marksOf = async (host) =>
  (await host.totals()).rows.map(({ name, mark, marks }) => `${name} ${mark}: ${marks}`).sort();

describeEachDatabase('a class', (newDatabase) => {
  let server;
  beforeAll(async () => {
    const env = { ...STEPPED_RACES, RATRACE_PAST_RACES: '11', RATRACE_ADDRESS_WRONG_CODES_PER_HOUR: '2' };
    server = await new TestServer({ database: await newDatabase(), env }).start();
  });
  afterAll(() => server.dispose());

  test('has one row for each pupil, who is the same on any device, in the room, its groups and its homework', async () => {
    const { links, host, pupils, as } = await classOf(server, 'Ada', 'Ada', 'Cy');
    expect(pupils).toEqual(
      ['Ada', 'Ada', 'Cy'].map((name, i) => ({ person: i + 2, name, number: `00${i + 1}`, code: expect.any(String) })),
    );
    const phone = await enter(links.play, { ...as[0], name: 'Other' });
    const laptop = await enter(links.play, { pupilCode: as[0].pupilCode.toLowerCase() });
    expect([phone.me, laptop.me]).toEqual(Array(2).fill({ id: 2, name: 'Ada', role: 'player', listed: true }));
    await race(host, [laptop, await enter(links.play, { name: 'Guest' })]);
    await host.startGroups();
    const { group } = await until(phone, () => phone.group);
    await (await enter(group, as[0])).paint([[1, 1]], WALL);
    expect(await codeOf(joinRoom(group, as[2]))).toBe('not-in-group');

    const { id, link } = await host.createChallenge({ mode: 'shortest', rounds: 2, seconds: null });
    const first = await joinChallenge(link, as[1]);
    await first.submit(rightAnswer(await first.next()));
    await handIn(link, as[1]);
    await handIn(link, { roomToken: phone.token });
    expect([(await readChallenge(link)).needsCode, await codeOf(joinChallenge(link))]).toEqual([true, 'pupils-only']);
    expect((await host.report(id)).people.map(({ person }) => person)).toEqual([3, 2]);
    await host.changeChallenge(id, { type: 'close' });
    expect(await marksOf(host)).toEqual(['Ada 100: ,100', 'Ada 100: 100,100', 'Cy 0: ,missing', 'Guest 100: 100,']);
  });

  test("has slips that outlast the links, the join code, a closed room and others' wrong guesses", async () => {
    const { links, host, as } = await classOf(server, 'Ada');
    const present = await enter(links.play, as[0]);
    await host.replaceLinks().then(() => host.setAccess({ closed: true }));
    for (let guess = 0; guess < 5; guess++)
      expect(await codeOf(linkForCode(server.origin, 'AAAAAAAAAA'))).toBe('wrong-pupil-code');
    const bySlip = await linkForCode(server.origin, as[0].pupilCode);
    for (const link of [bySlip, links.play, links.host]) expect((await enter(link, as[0])).me.role).toBe('player');
    await present.paint([[1, 1]], WALL);
    const wrong = [{}, { pupilCode: 'AAAAAAAAAA' }, { pupilCode: '' }].map((options) =>
      codeOf(joinRoom(bySlip, options)),
    );
    expect(await Promise.all(wrong)).toEqual(['wrong-key', 'wrong-pupil-code', 'wrong-pupil-code']);
  });

  test("replaces a code, which signs out its devices and keeps the pupil's marks and attempt", async () => {
    const { links, host, pupils, as } = await classOf(server, 'Ada');
    const old = await enter(links.play, as[0]);
    await race(host, [old]);
    const { link } = await host.createChallenge({ mode: 'shortest', rounds: 2, seconds: null });
    const begun = await joinChallenge(link, as[0]);
    await begun.submit(rightAnswer(await begun.next()));
    await host.replaceCode(pupils[0].person);
    await until(old, () => old.status === 'closed');
    const tries = [begun.next(), joinRoom(links.play, as[0]), linkForCode(server.origin, as[0].pupilCode)];
    expect([old.error.code, ...(await Promise.all(tries.map(codeOf)))]).toEqual(Array(4).fill('wrong-pupil-code'));
    const [{ code }] = await host.pupils();
    expect((await joinChallenge(link, { pupilCode: code })).view.attempt.results).toHaveLength(1);
    await host.removePupil(pupils[0].person);
    expect(await codeOf(joinChallenge(link, { pupilCode: code }))).toBe('wrong-pupil-code');
    expect((await host.totals()).rows).toMatchObject([{ name: 'Ada', listed: false, mark: 100 }]);
  });

  test('lets attempts from before the list go on, and a merge makes one the pupil’s until it is undone', async () => {
    const host = await enter((await createRoom(server.origin)).host);
    const { id, link } = await host.createChallenge({ mode: 'shortest', rounds: 2, seconds: null });
    const early = await joinChallenge(link, { name: 'Ada' });
    await host.addPupils([{ name: 'Ada' }]);
    await early.submit(rightAnswer(await early.next()));
    const [guest, pupil] = (await host.totals()).rows;
    await host.mergeRows([[guest.id, pupil.id]]);
    await handIn(link, { pupilCode: (await host.pupils())[0].code });
    expect([await marksOf(host), (await host.report(id, pupil.id)).people]).toMatchObject([
      ['Ada 100: 100'],
      [{ right: 2 }],
    ]);
    await host.mergeRows([[guest.id, null]]);
    expect(await marksOf(host)).toEqual(['Ada 100: 100', 'Ada null: ']);
  });

  test('reports the attempt that a merged row counts, though a blank one began before it', async () => {
    const host = await enter((await createRoom(server.origin, { maze: MAZE() })).host);
    const { id, link } = await host.createChallenge(ONE_ROUND);
    await joinChallenge(link, { name: 'Ada' });
    await handIn(link, { name: 'Ada L' });
    const [answered, blank] = (await host.totals()).rows;
    await host.mergeRows([[answered.id, blank.id]]);
    expect([await marksOf(host), (await host.report(id, blank.id)).people]).toMatchObject([
      ['Ada 100: 100'],
      [{ right: 1 }],
    ]);
  });

  test('gives a pupil the merged attempt that counts, and keeps a merge when its attempt is renamed', async () => {
    const host = await enter((await createRoom(server.origin, { maze: MAZE() })).host);
    const { id, link } = await host.createChallenge(ONE_ROUND);
    await joinChallenge(link, { name: 'Ada' });
    await handIn(link, { name: 'adaa' });
    await host.addPupils([{ name: 'Ada' }]);
    const { rows } = await host.totals();
    await host.mergeRows(rows.filter(({ listed }) => !listed).map((row) => [row.id, 'p 2']));
    await host.changeChallenge(id, { type: 'rename', player: 2, name: 'Ada' });
    const { view } = await joinChallenge(link, { pupilCode: (await host.pupils())[0].code });
    expect([view.attempt.player, await marksOf(host)]).toEqual([2, ['Ada 100: 100']]);
  });

  test('lets a pupil begin whose code a classmate used, once the host has linked that attempt to them', async () => {
    const { host, pupils, as } = await classOf(server, 'Ada', 'Bo');
    const { id, link } = await host.createChallenge(ONE_ROUND);
    await handIn(link, as[0]);
    await host.changeChallenge(id, { type: 'link', player: 1, person: pupils[1].person });
    const [ada, bo] = await Promise.all(as.map((options) => joinChallenge(link, options)));
    expect([ada.view.attempt.results, bo.view.attempt.results]).toMatchObject([[], [{ correct: true }]]);
  });

  test('lets a pupil begin again once the host has erased their attempt, and do homework while removed from the room', async () => {
    const { links, host, pupils, as } = await classOf(server, 'Ada');
    const { id, link } = await host.createChallenge(ONE_ROUND);
    const { view } = await handIn(link, as[0]);
    await host.changeChallenge(id, { type: 'remove', player: view.attempt.player });
    await host.removePerson(pupils[0].person);
    expect(await codeOf(joinRoom(links.play, as[0]))).toBe('removed');
    expect((await joinChallenge(link, as[0])).view.attempt.results).toEqual([]);
  });

  test("counts nothing that a pupil set, nor a host's challenge to a friend", async () => {
    const { links, host, as } = await classOf(server, 'Ada');
    const ada = await enter(links.play, as[0]);
    await race(host, [ada], ada);
    for (const [maker, homework] of [
      [ada, true],
      [host, false],
    ]) {
      const { link } = await maker.createChallenge({ ...ONE_ROUND, homework });
      await Promise.all([handIn(link, as[0]), handIn(link, { name: 'Friend' })]);
    }
    expect(await host.totals()).toMatchObject({ columns: [], rows: [{ name: 'Ada', points: 0, mark: null }] });
  });

  test("shows no pupil another's name or mark in homework, and sends nobody but a host the list", async () => {
    const { links, host, as } = await classOf(server, 'Ada', 'Unmistakable');
    const { link } = await host.createChallenge(ONE_ROUND);
    await handIn(link, as[1]);
    const ada = await handIn(link, as[0]);
    const wire = await Wire.join(links.play);
    await host.addPupils([{ name: 'Unmistakable too', number: '002' }]);
    await wire.sync();
    const review = await ada.review(0);
    const seen = JSON.stringify([await readChallenge(link), ada.view, review, wire.received]);
    expect([/Unmistakable/.test(seen), seen.includes(as[1].pupilCode)]).toEqual([false, false]);
    expect([ada.view.standings, review.reveal.runs]).toMatchObject([[{ name: 'Ada' }], [{ who: [2] }]]);
  });

  test('keeps marks as they were when their work is deleted or dropped, until the column is removed', async () => {
    const { links, host, as } = await classOf(server, 'Ada', 'Bo');
    const made = [];
    for (let i = 0; i < 3; i++) made.push(await host.createChallenge(ONE_ROUND));
    for (const { link } of made.slice(0, 2)) await handIn(link, as[0]);
    await host.changeChallenge(made[0].id, { type: 'close' });
    const ada = await enter(links.play, as[0]);
    for (let i = 0; i < 12; i++) await race(host, [ada]);
    for (const { id } of made) await host.deleteChallenge(id);
    const check = async () => {
      const { columns, rows } = await host.totals();
      expect(columns.map(({ deleted }) => deleted)).toEqual([true, true, true, ...Array(11).fill(false)]);
      expect(rows).toMatchObject([{ right: 14 }, { mark: 0, marks: ['missing', ...Array(13).fill(null)] }]);
      return columns;
    };
    await check();
    await server.restart();
    const [closed, , dropped] = await check();
    await Promise.all([host.removeColumn(closed.id), host.countColumn(dropped.id, false)]);
    await server.restart();
    expect((await host.totals()).rows).toMatchObject([{ right: 12 }, { mark: null }]);
  });

  test('marks homework as missing when its time comes, though nothing is logged then', async () => {
    const { host } = await classOf(server, 'Ada');
    await host.createChallenge({ ...ONE_ROUND, closesAt: Math.round(host.now()) + 1500 });
    await host.totals();
    await expect.poll(() => marksOf(host)).toEqual(['Ada 0: missing']);
  });

  test('refuses a list that is too long, and says the limit', async () => {
    const { host } = await classOf(server, 'Ada');
    const many = (length) => Array.from({ length }, (_, i) => ({ name: `Pupil ${i}` }));
    for (const length of [limits.pupils, 20_000])
      await expect(host.addPupils(many(length))).rejects.toThrow('up to 1000 pupils');
    await host.addPupils(many(limits.pupils - 1));
    const { code } = (await host.pupils()).at(-1);
    const last = await enter(await linkForCode(server.origin, code), { pupilCode: code });
    expect(last.people.map(({ name }) => name)).toEqual(['Teacher', 'Pupil 998']);
  });
});

test("a removed column's names cannot be read in the file", async () => {
  const server = await serve();
  const host = await enter((await createRoom(server.origin, { maze: MAZE() })).host);
  const { id, link } = await host.createChallenge(ONE_ROUND);
  await handIn(link, { name: 'Unmistakable' });
  await host.deleteChallenge(id).then(() => host.removeColumn(id));
  await server.kill('SIGTERM');
  expect(readFileSync(server.database).includes('Unmistakable')).toBe(false);
});

describePostgres('a class on several servers', (postgres) => {
  test("keeps deleted homework's marks when a server that is behind stops", async () => {
    const database = await postgres.database();
    const [one, two] = await Promise.all([serve({ database }), serve({ database })]);
    const { host, as } = await classOf(one, 'Ada', 'Bo');
    const { id, link } = await host.createChallenge(ONE_ROUND);
    await handIn(via(link, two), as[0]);
    await handIn(link, as[1]);
    await host.deleteChallenge(id);
    await two.kill('SIGTERM');
    expect(await marksOf(host)).toEqual(['Ada 100: 100', 'Bo 100: 100']);
  });

  test('has a code replaced and homework handed in on one, and the other knows at once', async () => {
    const database = await postgres.database();
    const [one, two] = await Promise.all([serve({ database }), serve({ database })]);
    const { links, host, pupils, as } = await classOf(one, 'Ada');
    const { link } = await host.createChallenge(ONE_ROUND);
    const ada = await enter(via(links.play, two), as[0]);
    await host.totals();
    await handIn(via(link, two), as[0]);
    expect(await marksOf(host)).toEqual(['Ada 100: 100']);
    await host.replaceCode(pupils[0].person);
    expect(await codeOf(joinChallenge(via(link, two), as[0]))).toBe('wrong-pupil-code');
    await until(ada, () => ada.status === 'closed');
  });
});
