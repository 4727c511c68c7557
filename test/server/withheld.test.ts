// What pupils must not be able to read: a held-back answer in the room, and a low rank.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { joinChallenge } from '../../client/sdk/index.ts';
import { parseMaze, solve, WALL } from '../../shared/index.ts';
import { enter, inPhase, roomWithPeople, STEPPED_RACES, TestServer } from '../harness.ts';

const MAZE = () => parseMaze('S....\n.##..\n.....\n....G');
const { path } = solve(MAZE());
/** Four answers, best first, that all earn points. */
const ANSWERS = [8, 7, 6, 5].map((length) => path.slice(0, length));

describe('pupils', () => {
  const server = new TestServer({ env: STEPPED_RACES });
  beforeAll(() => server.start());
  afterAll(() => server.dispose());

  test("are not shown the room's path once a challenge on that maze is held back", async () => {
    const { host, ada } = await roomWithPeople(server, { maze: MAZE() });
    const showsPathAfter = async (settings) => {
      await host.configure({ showPath: true });
      await host.createChallenge({ rounds: 1, mode: 'shortest', ...settings });
      await ada.synced();
      return ada.settings.showPath;
    };
    await host.addToSet();
    expect(await showsPathAfter({ mazes: 'room', holdBack: true })).toBe(false);
    expect(await showsPathAfter({ mazes: 'set', holdBack: true })).toBe(false);
    expect(await showsPathAfter({ mazes: 'room' })).toBe(true);
    expect(await showsPathAfter({ mazes: 'generated', holdBack: true })).toBe(true);
    await host.paint([[2, 2]], WALL);
    expect(await showsPathAfter({ mazes: 'set', holdBack: true })).toBe(true);

    await host.setAccess({ locked: true });
    await expect(ada.createChallenge({ mazes: 'room', holdBack: true })).rejects.toMatchObject({ code: 'locked' });
    await ada.synced();
    expect(ada.settings.showPath).toBe(true);
  });

  test("cannot read a low rank in a race's result or its CSV, and the host can", async () => {
    const { host, ada, bo, links } = await roomWithPeople(server, { maze: MAZE() });
    const racers = [ada, bo, await enter(links.play, { name: 'Cy' }), await enter(links.play, { name: 'Di' })];
    await host.startRace({ mazes: 'room', mode: 'shortest', hostPlays: false }).then(() => host.skip());
    for (const [i, racer] of racers.entries()) {
      await inPhase(racer, 'running');
      racer.draft(ANSWERS[i]);
      await racer.synced();
    }
    await host.skip().then(() => host.endRace());
    const [{ id }] = await host.pastRaces();
    const results = await Promise.all([host, ...racers].map((room) => room.raceResult(id)));
    expect(results.map(({ racers }) => racers.map(({ rank }) => rank))).toEqual([[1, 2, 3, 4], [1], [2], [3], [null]]);
  });

  test("cannot read a low rank in a challenge's standings", async () => {
    const { host } = await roomWithPeople(server, { maze: MAZE() });
    const { link } = await host.createChallenge({ mazes: 'room', mode: 'shortest', homework: false });
    const attempts = [];
    for (const cells of ANSWERS) {
      const attempt = await joinChallenge(link);
      await attempt.next().then(() => attempt.submit(cells));
      attempts.push(attempt);
    }
    await Promise.all(attempts.map((attempt) => attempt.refresh()));
    const ranks = attempts.map(({ view }) => view.standings.map(({ rank }) => rank));
    expect([ranks[0], ranks[3]]).toEqual([
      [1, 2, 3],
      [1, 2, 3, null],
    ]);
  });
});
