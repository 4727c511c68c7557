import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { joinChallenge, readChallenge } from '../../client/sdk/index.ts';
import { parseMaze, solve } from '../../shared/index.ts';
import { parseChallengeLink } from '../../shared/links.ts';
import { draftReaches } from '../challenges.ts';
import { roomWithPeople, TestServer, via } from '../harness.ts';
import { proxyTo } from '../proxy.ts';

const MAZE = () => parseMaze('S....\n.##..\n.....\n....G');
const { path } = solve(MAZE());
const indices = path.map((cell) => MAZE().indexOf(cell));

function putDraft(attempt, body, round = 0) {
  const { origin, id, key, token } = parseChallengeLink(attempt.link);
  return fetch(`${origin}/api/challenges/${id}/rounds/${round}/draft`, {
    method: 'PUT',
    headers: { Authorization: `Bearer ${key}`, 'Ratrace-Token': token, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
}
const refusalOf = async (reply) => (await (await reply).json()).code;

describe('a challenge', () => {
  const server = new TestServer();
  beforeAll(() => server.start());
  afterAll(() => server.dispose());

  async function begun(settings = {}) {
    const { host } = await roomWithPeople(server, { maze: MAZE() });
    const { id, link } = await host.createChallenge({ mazes: 'room', mode: 'shortest', seconds: null, ...settings });
    const attempt = await joinChallenge(link, { name: 'Ada' });
    return { host, id, link, attempt, round: await attempt.next() };
  }

  test("ends a round's clock at its closing time, if that comes first", async () => {
    const closesAt = Date.now() + 300_000;
    for (const seconds of [600, null]) expect((await begun({ seconds, closesAt })).round.endsAt).toBe(closesAt);
    const { round } = await begun({ seconds: 60, closesAt });
    expect(round.endsAt - round.startedAt).toBe(60_000);
  });

  test('counts the last draft before it closes, everywhere alike, and takes nothing after', async () => {
    const { host, id, link, attempt } = await begun({ seconds: 600, holdBack: true });
    const idle = await joinChallenge(link, { name: 'Bo' });
    await idle.next();
    attempt.draft(path.slice(0, 3));
    attempt.draft(path);
    await draftReaches(attempt, path.length);
    await server.restart();
    expect((await host.report(id)).people).toMatchObject([{ played: 0 }, { played: 0 }]);

    await host.changeChallenge(id, { type: 'close' });
    expect(await refusalOf(putDraft(idle, { cells: indices }))).toBe('challenge-closed');
    await expect(idle.submit(path)).rejects.toMatchObject({ code: 'challenge-closed' });
    await attempt.refresh();
    expect(attempt.view).toMatchObject({
      attempt: { open: null, results: [{ correct: true, points: 800 }] },
      standings: [{ name: 'Ada', rank: 1, points: 800 }],
    });
    expect(await attempt.review(0)).toMatchObject({ cells: indices, submitted: false });
    expect((await idle.review(0)).reveal.runs).toEqual([]);
    const people = [
      { name: 'Ada', points: 800, right: 1, played: 1 },
      { name: 'Bo', points: 0, right: 0, played: 1 },
    ];
    expect([(await host.report(id)).people, (await host.totals()).rows]).toMatchObject([people, people]);
    expect(await host.challenges()).toMatchObject([{ finished: 2, answersOut: true }]);

    // Both have been shown the answer.
    await host.changeChallenge(id, { type: 'reopen' });
    for (const player of [attempt, idle]) await expect(player.submit(path)).rejects.toMatchObject({ code: 'late' });
    expect((await host.report(id)).people).toMatchObject(people);
  });

  test("counts the draft when a round's own time runs out, and tells a watcher", async () => {
    const { attempt } = await begun({ seconds: 3 });
    attempt.draft(path.slice(0, 5));
    await new Promise((over) => attempt.watch(() => attempt.view.attempt.open || over()));
    attempt.close();
    const { points, mistake } = attempt.view.attempt.results[0];
    expect([points > 0, mistake, attempt.view.standings[0].points]).toEqual([true, 'unfinished', points]);
  });

  test('says nothing of whether a draft is right', async () => {
    const { link, attempt } = await begun();
    const seen = [];
    for (const cells of [[0, 1], indices]) {
      const reply = await putDraft(attempt, { cells });
      const { now: _, attempt: own, ...view } = await readChallenge(link, attempt.token);
      seen.push([reply.status, await reply.text(), view, own.results, Object.keys(own.open.draft)]);
    }
    expect(seen[1]).toEqual(seen[0]);
    expect(seen[0]).toMatchObject([204, '', { standings: [{ points: 0 }] }, [], ['cells', 'at']]);
  });

  test('keeps the draft that was drawn last, and refuses illegal, early and too many drafts', async () => {
    const { attempt } = await begun();
    await putDraft(attempt, { cells: indices, at: 2 });
    await putDraft(attempt, { cells: [0], at: 1 });
    expect(await refusalOf(putDraft(attempt, { cells: [0, 2] }))).toBe('path-illegal');
    expect(await refusalOf(putDraft(attempt, { cells: Array(70_000).fill(0) }))).toBe('bad-message');
    expect(await refusalOf(putDraft(attempt, { cells: [0] }, 1))).toBe('round-not-open');
    await draftReaches(attempt, path.length);
    const replies = await Promise.all(Array.from({ length: 100 }, () => putDraft(attempt, { cells: [0] })));
    expect(replies.map(({ status }) => status)).toContain(429);
    expect(await attempt.submit(path)).toMatchObject({ correct: true });
  });

  test('lets a later draft replace one whose time is in the future', async () => {
    const { attempt } = await begun();
    await putDraft(attempt, { cells: indices.slice(0, 2), at: Date.now() + 3_600_000 });
    await putDraft(attempt, { cells: indices.slice(0, 3) });
    await draftReaches(attempt, 3);
  });

  test('does not take an answer for the round that another device has gone on to', async () => {
    const { attempt } = await begun({ mazes: 'generated', rounds: 2 });
    const laptop = await joinChallenge(attempt.link);
    await laptop.submit(solve((await laptop.next()).maze).path);
    const second = await laptop.next();
    await attempt.refresh();
    await expect(attempt.submit([second.maze.start])).rejects.toMatchObject({ code: 'already-answered' });
  });

  test('gets a draft whose first sending was lost', async () => {
    const { attempt } = await begun();
    const proxy = await proxyTo(server);
    const phone = await joinChallenge(via(attempt.link, proxy));
    let lost = false;
    proxy.filter = (_link, data) => {
      if (lost || !/PUT/.test(data)) return true;
      lost = true;
      proxy.cut();
    };
    phone.draft(path);
    await draftReaches(attempt, path.length);
    expect(lost).toBe(true);
  });
});
