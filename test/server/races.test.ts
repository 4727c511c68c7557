import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { packPath } from '../../shared/encoding/packed-path.ts';
import { generate, Maze, solve, WALL } from '../../shared/index.ts';
import { describeEachDatabase } from '../databases.ts';
import {
  enter,
  inPhase,
  QUICK_RACES,
  roomWithPeople,
  STEPPED_RACES,
  serve,
  TestServer,
  until,
  via,
} from '../harness.ts';
import { proxyTo } from '../proxy.ts';
import { rightAnswer } from '../racing.ts';
import { api, Wire } from '../wire.ts';

const refusal = (code) => ({ code });

/** Starts the next round from the countdown. */
async function open(host, ...others) {
  await host.skip();
  await Promise.all(others.map((room) => inPhase(room, 'running', host.race.round)));
}

test('a player may skip and end a race only while they are its one racer and no host presents', async () => {
  const links = await createRoom((await serve({ env: STEPPED_RACES })).origin);
  const ada = await enter(links.play);
  await ada.startRace();
  await ada.skip();
  await expect(ada.pauseRace()).rejects.toMatchObject(refusal('not-allowed'));
  await ada.endRace();

  const host = await enter(links.host);
  for (const hostPlays of [true, false]) {
    await host.startRace({ hostPlays });
    await inPhase(ada, 'countdown');
    await expect(ada.skip()).rejects.toMatchObject(refusal('not-allowed'));
    await expect(ada.endRace()).rejects.toMatchObject(refusal('not-allowed'));
    await host.endRace();
    await inPhase(ada, 'finished');
  }
});

describeEachDatabase('a race', (newDatabase) => {
  let server;
  beforeAll(async () => {
    const env = { ...STEPPED_RACES, RATRACE_GRACE_SECONDS: '3' };
    server = await new TestServer({ database: await newDatabase(), env }).start();
  });
  afterAll(() => server.dispose());

  test('goes by itself through every mode to the podium, stays with the room, and leaves the drawing alone', async () => {
    const quick = await serve({ database: await newDatabase(), env: QUICK_RACES });
    const { links, host, ada, bo } = await roomWithPeople(quick);
    await ada.paint([[1, 1]], WALL);
    await host.startRace({ rounds: 4, hostPlays: false, seconds: null });
    host.close();
    for (let round = 0; round < 4; round++) {
      await Promise.all([ada, bo].map((room) => inPhase(room, 'running', round)));
      await expect(ada.paint([[2, 2]], WALL)).rejects.toMatchObject(refusal('race-running'));
      await expect(ada.importMaze(new Maze(3, 3))).rejects.toMatchObject(refusal('race-running'));
      await ada.submit(rightAnswer(ada.race));
      await bo.submit(round === 3 ? [] : rightAnswer(bo.race));
    }
    await inPhase(bo, 'finished');
    expect(bo.race.scores).toEqual([
      { name: 'Ada', points: expect.toSatisfy((points) => points > 3200 && points <= 4000), correct: true },
      { name: 'Bo', points: expect.toSatisfy((points) => points > 2400 && points <= 3000), correct: false },
    ]);
    await bo.synced();
    expect([bo.maze.get(1, 1), bo.maze.get(2, 2), bo.path]).toEqual([WALL, 1, solve(bo.maze).path]);

    await quick.restart();
    const modes = ['shortest', 'rat', 'reroute', 'detour'];
    const { id, scores } = bo.race;
    const [first, second] = scores.map(({ name, points }, place) => ({ name, points, rank: place + 1 }));
    // Results by name are for the host, and each person's own for them. Taking a racer's name gives nothing.
    for (const [viewer, winner, racers] of [
      [await enter(links.host), 'Ada', [first, second]],
      [ada, 'Ada', [first]],
      [bo, null, [second]],
      [await enter(links.watch), null, []],
      [await enter(links.play, { name: 'Ada' }), null, []],
    ]) {
      expect(await viewer.pastRaces()).toEqual([
        { id, time: expect.any(Number), modes, racers: 2, winners: 1, winner },
      ]);
      expect((await viewer.raceResult(id)).racers).toMatchObject(racers);
    }
  });

  test('refuses an early, invalid, second or late answer, each with its reason', async () => {
    const { links, host, ada, bo } = await roomWithPeople(server, { rows: 3, cols: 3 });
    const watcher = await enter(links.watch);
    const { path } = solve(ada.maze);
    await expect(ada.submit(path)).rejects.toMatchObject(refusal('no-race'));
    await ada.startRace({ mode: 'shortest', mazes: 'room', hostPlays: false });
    expect(ada.race).toMatchObject({ phase: 'countdown', maze: null, answer: null, settings: { rounds: 1 } });
    await expect(ada.submit(path)).rejects.toMatchObject(refusal('round-not-open'));
    await expect(bo.startRace()).rejects.toMatchObject(refusal('race-running'));
    await host.synced();
    await open(host, ada, bo, watcher);
    await expect(watcher.submit(path)).rejects.toMatchObject(refusal('not-allowed'));
    await expect(host.submit(path)).rejects.toMatchObject(refusal('not-seated'));
    await expect(
      ada.submit([
        [0, 0],
        [2, 2],
      ]),
    ).rejects.toMatchObject(refusal('path-illegal'));
    await expect(ada.submit(path.slice(0, 3))).rejects.toMatchObject(refusal('path-unfinished'));
    await ada.submit(path);
    expect(ada.race).toMatchObject({ answered: 1, seated: 2, answer: null, mine: { cells: path, submitted: true } });
    await expect(ada.submit(path)).rejects.toMatchObject(refusal('already-answered'));
    await host.skip();
    await expect(bo.submit(path)).rejects.toMatchObject(refusal('late'));
    expect(bo.race).toMatchObject({ phase: 'reveal', answer: path, cost: 4 });
  });

  test('refuses a room whose maze cannot be played, with the reason', async () => {
    const { ada } = await roomWithPeople(server, { maze: generate({ rows: 9, cols: 9, seed: 1 }) });
    await expect(ada.startRace({ mode: 'reroute', mazes: 'room' })).rejects.toMatchObject(refusal('race-no-other-way'));
    ada.resize(257, 9);
    await expect(ada.startRace({ mazes: 'remix' })).rejects.toMatchObject(refusal('race-maze-too-large'));
    expect(ada.race).toBeNull();
  });

  test('tells nobody the maze before the round, or the answer, a verdict or a path before the reveal', async () => {
    const maze = generate({ rows: 21, cols: 21, seed: 9, loops: 0.6 });
    for (const mazes of ['room', 'remix', 'generated']) {
      const { links, host, ada, bo } = await roomWithPeople(server, { maze });
      const spy = await Wire.join(links.host);
      await spy.sync();
      const since = spy.received.length;
      await host.startRace({ mode: 'shortest', rounds: 2, mazes });
      /** All that a host's socket has been sent, a newcomer's snapshot, and every reply of the HTTP API. */
      const overheard = async () => {
        const newcomer = await Wire.join(links.host);
        await Promise.all([spy.sync(), newcomer.sync()]);
        const paths = ['/maze', '/path', '/versions', '/races', `/races/${host.race.id}`];
        const replies = await Promise.all(paths.map(async (path) => (await api(links.host, path)).json()));
        expect(replies[1]).toMatchObject({ path: null, reason: 'hidden' });
        return JSON.stringify([spy.received.slice(since), newcomer.received, replies]);
      };

      expect(await overheard()).not.toMatch(/"(puzzle|reveal|answer|solution)":[[{]/);
      await open(host, ada, bo);
      const path = rightAnswer(ada.race);
      const [, runs] = packPath(
        path.map((cell) => ada.race.maze.indexOf(cell)),
        ada.race.maze.cols,
      );
      const secret = JSON.stringify(runs).slice(1, -1);
      bo.draft(path);
      bo.moveCursor(path[3]);
      await Promise.all([ada.submit(path), bo.synced()]);
      const running = await overheard();
      expect(running).not.toMatch(/"(reveal|answer|solution|cursors|path|puzzles|attempt)":[[{]/);
      expect(running).not.toContain(secret);
      expect(new Set(running.match(/"puzzle":\{.*?"data":".*?"/g)).size).toBe(1);
      for (const [, scores] of running.matchAll(/"scores":"(.*?)"/g)) expect(scores).toMatch(/^(\d+,0,0,0;?)+$/);

      await host.skip();
      const revealed = await overheard();
      expect(revealed).toContain(secret);
      expect(new Set(revealed.match(/"puzzle":\{.*?"data":".*?"/g)).size).toBe(1);
    }
  });

  test("a reload and a server restart keep seat, score, draft and the host's controls", async () => {
    const { links, host, ada, bo } = await roomWithPeople(server);
    await host.startRace({ mode: 'shortest', rounds: 2, hostPlays: false, seconds: 600 });
    await open(host, ada, bo);
    await Promise.all([ada, bo].map((room) => room.submit(rightAnswer(room.race))));
    await inPhase(host, 'reveal');
    await host.skip();
    await open(host, ada, bo);
    const before = ada.race.standings;
    const half = rightAnswer(ada.race).slice(0, 6);
    ada.draft(half);
    await expect.poll(async () => (await enter(links.play, { token: ada.token })).race.mine?.cells).toEqual(half);
    ada.close();
    await server.restart();
    const again = await enter(links.play, { token: ada.token });
    expect(again.race).toMatchObject({
      phase: 'running',
      round: 1,
      standings: before,
      mine: { cells: half, submitted: false },
    });
    await host.skip();
    const { gained, correct } = host.race.standings.find(({ person }) => person === again.me.id);
    expect([gained > 0 && gained < 500, correct]).toEqual([true, false]);
  });

  test('an answer sent just before a disconnect counts once', async () => {
    const proxy = await proxyTo(server);
    const links = await createRoom(server.origin);
    const host = await enter(links.host);
    const ada = await enter(via(links.play, proxy));
    await host.startRace({ mode: 'shortest', rounds: 1, hostPlays: false });
    await open(host, ada);
    proxy.filter = (_link, _data, upwards) => upwards;
    const submitted = ada.submit(rightAnswer(ada.race));
    await inPhase(host, 'reveal');
    proxy.filter = () => true;
    proxy.cut();
    await submitted;
    expect(ada.race.scores).toEqual([{ name: ada.me.name, correct: true, points: host.race.standings[0].gained }]);
  });

  test('a late joiner plays from this round, namesakes stay apart, and someone who has gone is not waited for', async () => {
    const { links, host, ada, bo } = await roomWithPeople(server);
    await host.startRace({ mode: 'shortest', rounds: 2, hostPlays: false, seconds: null });
    await open(host, ada);
    await host.skip();
    await host.skip();
    await open(host, ada);
    const twin = await enter(links.play, { name: 'Ada' });
    await until(host, () => host.race.seated === 3);
    expect(host.race.scores.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Ada 2']);
    bo.close();
    await Promise.all([ada, twin].map((room) => room.submit(rightAnswer(room.race))));
    await inPhase(host, 'reveal', 1);
    expect(host.race.scores.map(({ name, correct }) => [name, correct]).sort()).toEqual([
      ['Ada 2', true],
      ['Ada', true],
      ['Bo', false],
    ]);
    await host.endRace();
    const { racers } = await host.raceResult(host.race.id);
    expect(racers.filter(({ rounds }) => rounds[0] === null)).toHaveLength(1);
    await host.closeRace();
    expect([host.race, host.people.map(({ name }) => name)]).toEqual([null, ['Host', 'Ada', 'Ada 2']]);
  });

  test('a phone that falls silent is not waited for, and plays again when it wakes', async () => {
    const proxy = await proxyTo(server);
    const links = await createRoom(server.origin);
    const [host, phone] = [await enter(links.host), await enter(via(links.play, proxy))];
    await host.startRace({ mode: 'shortest', rounds: 2, seconds: null });
    await open(host, phone);
    const [{ back }] = proxy.links;
    back.pause();
    await host.submit(rightAnswer(host.race));
    await inPhase(host, 'reveal');
    expect(host.race.seated).toBe(1);
    back.resume();
    await until(host, () => host.race.seated === 2);
  });

  test('the clock ends a round, even across a restart, and a pause holds the reveal', async () => {
    const { host, ada } = await roomWithPeople(server, { maze: new Maze(4, 4) });
    await host.startRace({ mode: 'shortest', rounds: 2, seconds: 1 });
    await host.pauseRace();
    await open(host);
    await server.restart();
    await inPhase(ada, 'reveal');
    expect(ada.race).toMatchObject({ paused: true, endsAt: null });
    await host.pauseRace(false);
    await inPhase(ada, 'countdown', 1);
    await host.endRace();
    expect(host.race).toMatchObject({ phase: 'finished', maze: null, answer: null });
  });
});
