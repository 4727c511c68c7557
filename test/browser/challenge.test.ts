import { expect, test } from 'vitest';
import { createRoom, joinChallenge } from '../../client/sdk/index.ts';
import { parseMaze, solve } from '../../shared/index.ts';
import { enter } from '../harness.ts';
import {
  board,
  button,
  describeInBrowser,
  dialog,
  drag,
  expectAccessible,
  PHONE,
  sees,
  visit,
  visitNewRoom,
} from './harness.ts';

const MAZE = () => parseMaze('S....\n.##..\n.....\n....G');
const shot = (page, name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

describeInBrowser('challenges', (server) => {
  test('a friend is sent the maze in two taps, plays it without seeing the answer, and keeps it through a reload', async () => {
    const { page } = await visitNewRoom(server, { room: { maze: MAZE() } });
    await button(page, 'Challenge a friend').click();
    await sees(page, /This link works only on this/);
    await expectAccessible(page);
    await shot(page, 'send');
    const link = await dialog(page).getByRole('textbox').inputValue();

    const friend = await visit(link, PHONE);
    await friend.getByLabel('Your name').fill('Cy');
    await expectAccessible(friend);
    await shot(friend, 'intro');
    await button(friend, 'Start').dblclick();
    await board(friend).waitFor();
    const { path } = solve(MAZE());
    await drag(friend, MAZE(), path.slice(0, 4));
    await friend.reload();
    await board(friend).waitFor();
    await drag(friend, MAZE(), path.slice(3));
    await shot(friend, 'play');
    await button(friend, 'Submit').click();
    await sees(friend, '+800');
    await button(friend, 'See my results').click();
    await sees(friend, '1 of 1 right');
    await expectAccessible(friend);
    await shot(friend, 'done');
  });

  test('homework is made, held back and closed, and its report opens Learn where the class went wrong', async () => {
    const { page, other } = await visitNewRoom(server, { room: { maze: MAZE(), name: 'Class 3' } });
    await page.getByText('Race', { exact: true }).click();
    await button(page, 'Make a challenge').click();
    await dialog(page).getByLabel('Mazes').selectOption('room');
    await dialog(page).getByLabel('Game').selectOption('rat');
    await dialog(page).getByRole('switch').check();
    await expectAccessible(page);
    await shot(page, 'make');
    await button(dialog(page), 'Make a challenge').dblclick();
    const link = await dialog(page).getByRole('textbox', { name: 'Link' }).inputValue();
    await page.keyboard.press('Escape');
    expect(await other.challenges()).toHaveLength(1);

    const answers = [
      { algorithm: 'dfs' },
      { algorithm: 'bfs' },
      { algorithm: 'bfs' },
      { algorithm: 'dfs', order: 'UDLR' },
    ];
    const attempts = [];
    for (const [i, options] of answers.entries()) {
      attempts.push(await joinChallenge(link, { name: `Pupil ${i}` }));
      await attempts[i].submit(solve((await attempts[i].next()).maze, options).path);
    }
    const pupil = await visit(attempts[1].link, { ...PHONE, locale: 'zh-CN' });
    await sees(pupil, '你的答案已保存');
    expect(pupil.url()).toBe(link);

    await page.getByRole('button', { name: /^Class 3 .* started/ }).click();
    await sees(page, '2 of 4 traced BFS, where DFS was asked');
    await sees(page, 'into (1, 0), by 3');
    await expectAccessible(page);
    await shot(page, 'report');
    await button(dialog(page), 'Close it').click();
    await button(dialog(page), 'Close it').click();
    await button(dialog(page), 'Reopen').click();
    await sees(page, 'The answers are out');
    await button(dialog(page), 'Cancel').click();
    await pupil.reload();
    await pupil.getByRole('button', { name: /第 1 轮/ }).click();
    await sees(pupil, '这是 BFS 的路线');
    await shot(pupil, 'review-zh');

    await dialog(page).getByText('People', { exact: true }).click();
    await button(dialog(page), 'Edit Pupil 3').click();
    await dialog(page).getByLabel('Name').fill('=1+1');
    await button(dialog(page), 'Save').click();
    const [file] = await Promise.all([page.waitForEvent('download'), button(dialog(page), 'Download CSV').click()]);
    expect(Buffer.concat(await (await file.createReadStream()).toArray()).toString()).toContain(`"'=1+1",1,0,0,0`);
    await expectAccessible(page);
    await shot(page, 'people');

    await other.startOver();
    await dialog(page).getByText('Rounds', { exact: true }).click();
    await button(dialog(page), 'Open in Learn').click();
    await button(page, 'Present').click();
    await expect.poll(() => other.presentation).toMatchObject({ solvers: ['dfs'], step: 2 });
    expect(other.maze.equals(MAZE())).toBe(true);
  });

  test('a timed round hands in what was traced, and a dead link says why', async () => {
    const host = await enter((await createRoom(server.origin, { maze: MAZE() })).host);
    const { id, link } = await host.createChallenge({ mazes: 'room', seconds: 3 });
    const page = await visit(link, { name: 'Ada' });
    await button(page, 'Start').click();
    await board(page).waitFor();
    await drag(page, MAZE(), [
      [0, 0],
      [1, 0],
      [2, 0],
    ]);
    await button(page, 'See my results').waitFor();
    expect((await host.report(id)).rounds[0].answers).toMatchObject([
      { name: 'Ada', mistake: 'unfinished', cells: { length: 3 } },
    ]);
    await host.deleteChallenge(id);
    await page.reload();
    await sees(page, 'There is no challenge with this link');
  });
});
