import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRoom, joinChallenge, joinRoom, readChallenge } from '../../client/sdk/index.ts';
import { bestDetour, parseMaze, solve, WALL } from '../../shared/index.ts';
import { limits } from '../../shared/limits.ts';
import { parseChallengeLink } from '../../shared/links.ts';
import { describeEachDatabase, describePostgres } from '../databases.ts';
import { CLI, cleanEnv, enter, inPhase, roomWithPeople, STEPPED_RACES, serve, TestServer, via } from '../harness.ts';
import { proxyTo } from '../proxy.ts';

const refusal = (code) => ({ code });
const right = ({ maze, solver, question }) =>
  question.walls ? bestDetour(maze, question.walls).walls : solve(maze, { algorithm: solver ?? 'shortest' }).path;
const OPEN_FIELD = () => parseMaze('S....\n.....\n.....\n....G');

describeEachDatabase('a challenge', (newDatabase) => {
  let server;
  beforeAll(async () => {
    server = await new TestServer({ database: await newDatabase(), env: STEPPED_RACES }).start();
  });
  afterAll(() => server.dispose());

  test('is played in every game with no host present, and each round is answered once', async () => {
    const { host } = await roomWithPeople(server);
    const { link } = await host.createChallenge({ rounds: 4, seconds: null, difficulty: 'easy' });
    host.close();
    const attempt = await joinChallenge(link, { name: 'Ada' });
    await expect(attempt.submit([])).rejects.toMatchObject(refusal('round-not-open'));
    const modes = [];
    for (let round = await attempt.next(); round; round = await attempt.next()) {
      modes.push(round.mode);
      await expect(attempt.submit([round.maze.goals[0]])).rejects.toMatchObject({
        code: expect.stringMatching(/-illegal$/),
      });
      expect(await attempt.submit(right(round))).toEqual({ correct: true, points: 800, mistake: null });
      await expect(attempt.submit(right(round))).rejects.toMatchObject(refusal('already-answered'));
    }
    expect(modes).toEqual(['shortest', 'rat', 'reroute', 'detour']);
    expect(attempt.view.standings).toMatchObject([{ name: 'Ada', rank: 1, points: 3200 }]);
  });

  test('shows no maze before its round, opens nothing of the room, and does not follow later edits', async () => {
    const { host, links } = await roomWithPeople(server, { maze: OPEN_FIELD() });
    const { link } = await host.createChallenge({ mazes: 'room', mode: 'shortest' });
    await host.paint([[1, 1]], WALL);
    const attempt = await joinChallenge(link, { name: 'Ada' });
    const seen = JSON.stringify([await readChallenge(link), attempt.view, link]);
    expect(seen).not.toMatch(new RegExp(`"maze"|${host.id}`));
    await expect(attempt.review(0)).rejects.toMatchObject(refusal('round-not-open'));
    expect((await attempt.next()).maze.equals(OPEN_FIELD())).toBe(true);
    expect(JSON.stringify(attempt.view)).not.toMatch(/"answer"|"cost"/);
    const { id, key } = parseChallengeLink(link);
    await expect(joinRoom(links.play.replace(/#.*/, `#${key}`))).rejects.toMatchObject(refusal('wrong-key'));
    await expect(joinRoom(`${server.origin}/r/${id}#${key}`)).rejects.toMatchObject(refusal('no-room'));
    await expect(joinChallenge(`${link}0`)).rejects.toMatchObject(refusal('no-challenge'));
  });

  test('keeps an attempt through a restart, a lost reply and a change of device', async () => {
    const { host } = await roomWithPeople(server);
    const { link } = await host.createChallenge({ mode: 'shortest', rounds: 2, seconds: 600 });
    const proxy = await proxyTo(server);
    const attempt = await joinChallenge(via(link, proxy), { name: 'Ada' });
    const first = await attempt.next();
    await server.restart();
    let lost = false;
    proxy.filter = (_link, data) => {
      if (lost || !/"correct":true/.test(data)) return true;
      lost = true;
      proxy.cut();
    };
    const verdict = await attempt.submit(right(first));
    expect([lost, verdict.correct, verdict.points > 800]).toEqual([true, true, true]);
    const second = await attempt.next();
    for (const again of [await joinChallenge(attempt.link), await joinChallenge(link, { token: attempt.token })]) {
      expect(await again.next()).toMatchObject({ round: 1, endsAt: second.endsAt });
      expect([again.view.attempt.name, again.view.players]).toEqual(['Ada', 1]);
    }
  });

  test("keeps the clock, and an answer after the round's time is late", async () => {
    const { host } = await roomWithPeople(server);
    const { id, link } = await host.createChallenge({ mode: 'shortest', rounds: 2, seconds: 1 });
    const attempt = await joinChallenge(link);
    const round = await attempt.next();
    await expect.poll(() => attempt.refresh().then(() => attempt.view.attempt.open)).toBe(null);
    await expect(attempt.submit(right(round))).rejects.toMatchObject(refusal('late'));
    expect([(await attempt.review(0)).cells, (await attempt.next()).round]).toEqual([null, 1]);
    expect((await host.report(id)).rounds[0].answers).toEqual([
      { name: 'Rat 1', cells: [], correct: false, points: 0, mistake: 'unfinished' },
    ]);
  });

  test('holds everything back until it closes, and says when the answers are out', async () => {
    const { host } = await roomWithPeople(server, { maze: OPEN_FIELD() });
    const terms = { seconds: null, holdBack: true, homework: false };
    const { id, link } = await host.createChallenge({ mazes: 'room', mode: 'rat', ...terms });
    const [ada, bo] = await Promise.all(['Ada', 'Bo'].map((name) => joinChallenge(link, { name })));
    await bo.submit(solve((await bo.next()).maze, { algorithm: 'bfs' }).path);
    expect(await ada.submit(right(await ada.next()))).toEqual({ correct: null, points: null, mistake: null });
    await ada.refresh();
    expect(JSON.stringify([ada.view, await ada.review(0)])).not.toMatch(/Bo|"answer"|"points":\d|"correct":[tf]/);
    expect(await host.challenges()).toMatchObject([
      { id, link, started: 2, finished: 2, closed: false, answersOut: false },
    ]);

    await host.changeChallenge(id, { type: 'close' });
    await expect(joinChallenge(link)).rejects.toMatchObject(refusal('challenge-closed'));
    const review = await bo.review(0);
    expect([review.mistake, Object.values(review.names).sort(), review.reveal.runs.length]).toEqual([
      'other-solver',
      ['Ada', 'Bo'],
      2,
    ]);
    await host.changeChallenge(id, { type: 'reopen' });
    expect(await host.challenges()).toMatchObject([{ closed: false, answersOut: true }]);
    expect((await joinChallenge(link)).view.standings).toBe(null);
  });

  test('is managed by the host or its maker alone, and goes with its room', async () => {
    const { host, ada, bo, links } = await roomWithPeople(server);
    const { id, link } = await ada.createChallenge({ mode: 'shortest', rounds: 1 });
    const [rude, other] = await Promise.all(['Rude', 'Cy'].map((name) => joinChallenge(link, { name })));
    await expect((await enter(links.watch)).createChallenge()).rejects.toMatchObject(refusal('not-allowed'));
    await expect(host.createChallenge({ closesAt: 1 })).rejects.toMatchObject(refusal('closes-too-soon'));
    const stranger = await enter((await createRoom(server.origin)).host);
    await expect(stranger.report(id)).rejects.toMatchObject(refusal('no-challenge'));
    for (const act of [() => bo.report(id), () => bo.deleteChallenge(id), () => bo.totals()]) {
      await expect(act()).rejects.toMatchObject(refusal('not-allowed'));
    }
    expect([await bo.challenges(), (await ada.challenges()).length]).toEqual([[], 1]);
    await host.changeChallenge(id, { type: 'remove', player: rude.view.attempt.player });
    await ada.changeChallenge(id, { type: 'rename', player: other.view.attempt.player, name: 'Cyril' });
    await expect(rude.next()).rejects.toMatchObject(refusal('removed-from-challenge'));
    expect((await ada.report(id)).people.map(({ name }) => name)).toEqual(['Cyril']);

    const second = await host.createChallenge({ rounds: 1 });
    await host.deleteChallenge(id);
    await expect(other.next()).rejects.toMatchObject(refusal('no-challenge'));
    await host.deleteRoom();
    await expect.poll(() => readChallenge(second.link).catch(({ code }) => code)).toBe('no-challenge');
  });

  test('counts as a person of the room by their token or by the host, and never by name', async () => {
    const { host, ada, bo } = await roomWithPeople(server, { maze: OPEN_FIELD() });
    await host.startRace({ mazes: 'room', mode: 'rat', hostPlays: false }).then(() => host.skip());
    await Promise.all([ada, bo].map((room) => inPhase(room, 'running')));
    await ada.submit(right({ ...ada.race, question: {} }));
    await bo.submit(solve(bo.race.maze, { algorithm: 'dfs', order: 'RULD' }).path);
    await host.skip().then(() => host.endRace());
    const [race] = await host.pastRaces();
    expect((await host.report(race.id)).rounds[0].answers).toMatchObject([
      { name: 'Ada', correct: true, mistake: null, cells: solve(OPEN_FIELD(), { algorithm: 'dfs' }).path },
      { name: 'Bo', correct: false, mistake: 'other-order' },
    ]);

    const { id, link } = await host.createChallenge({ mazes: 'room', mode: 'shortest', seconds: null });
    for (const options of [{ name: 'A.', token: ada.token }, { name: 'Bo' }]) {
      const attempt = await joinChallenge(link, options);
      await attempt.submit(right(await attempt.next()));
    }
    const played = async () =>
      (await host.totals()).rows.map(({ name, person, played }) => `${name} ${person} ${played}`).sort();
    expect(await played()).toEqual([`Ada ${ada.me.id} 2`, `Bo ${bo.me.id} 1`, 'Bo null 1']);
    await host.changeChallenge(id, { type: 'link', player: 2, person: bo.me.id });
    expect(await played()).toEqual([`Ada ${ada.me.id} 2`, `Bo ${bo.me.id} 2`]);
  });
});

test('a pupil who only does homework has one row in the totals, by browser and name together', async () => {
  const { host } = await roomWithPeople(await serve());
  const [tablet, phone] = ['t', 'p'].map((letter) => letter.repeat(16));
  for (const [name, roomToken] of [
    ['Cy', tablet],
    ['Cy', tablet],
    ['Di', tablet],
    ['Cy', phone],
  ]) {
    const { id, link } = await host.createChallenge({ mode: 'shortest', rounds: 1, seconds: null });
    const attempt = await joinChallenge(link, { name, roomToken });
    await attempt.submit(solve((await attempt.next()).maze).path);
    expect((await host.report(id)).people[0]).not.toHaveProperty('browser');
  }
  const { rows } = await host.totals();
  expect(rows.map(({ name, points }) => `${name} ${points}`).sort()).toEqual(['Cy 1600', 'Cy 800', 'Di 800']);
});

test('a full challenge refuses the next person, and the room does not grow with it', async () => {
  const server = await serve();
  const { host } = await roomWithPeople(server);
  const { link } = await host.createChallenge({ rounds: 1 });
  for (let joined = 0; joined < limits.challengePlayers; joined += 100) {
    await Promise.all(Array.from({ length: 100 }, () => joinChallenge(link)));
  }
  await expect(joinChallenge(link)).rejects.toMatchObject(refusal('challenge-full'));
  await host.synced();
  expect(host.people).toHaveLength(3);
});

test("a deleted challenge's names cannot be read in the file", async () => {
  const server = await serve();
  const { host } = await roomWithPeople(server);
  const { id, link } = await host.createChallenge({ rounds: 1 });
  await joinChallenge(link, { name: 'Unmistakable' });
  await host.deleteChallenge(id);
  await server.kill('SIGTERM');
  expect(readFileSync(server.database).includes('Unmistakable')).toBe(false);
});

describePostgres('a challenge on several servers', (postgres) => {
  test('is played across two, and moves with a backup', async () => {
    const database = await postgres.database();
    const [one, two, other] = await Promise.all([serve({ database }), serve({ database }), serve()]);
    const { host } = await roomWithPeople(one);
    const { id, link } = await host.createChallenge({ mode: 'shortest', rounds: 2, seconds: null });
    const here = await joinChallenge(link, { name: 'Ada' });
    const there = await joinChallenge(via(here.link, two));
    const [round] = await Promise.all([here.next(), there.next()]);
    const outcomes = await Promise.allSettled([here, there].map((attempt) => attempt.submit(right(round))));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);

    const ratrace = (...args) => promisify(execFile)(process.execPath, [CLI, ...args], { env: cleanEnv() });
    const file = join(one.folder, 'rooms.jsonl.gz');
    expect((await ratrace('backup', file, '--database', database)).stdout).toContain('1 room');
    await ratrace('restore', file, '--database', other.database);
    const moved = await enter(via(host.link, other));
    expect(await moved.report(id)).toEqual(await host.report(id));
    expect((await (await joinChallenge(via(here.link, other))).next()).round).toBe(1);
    expect(JSON.parse((await ratrace('rooms', '--json', '--database', other.database)).stdout)).toHaveLength(1);
  });
});
