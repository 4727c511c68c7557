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

describeInBrowser('challenges', (server) => {
  test('a friend is sent the maze in two taps, plays it without seeing the answer, and keeps it through a reload', async () => {
    const { page } = await visitNewRoom(server, { room: { maze: MAZE() } });
    await button(page, 'Challenge a friend').click();
    await sees(page, /This link works only on this/);
    await expectAccessible(page);
    const link = await dialog(page).getByRole('textbox').inputValue();

    const friend = await visit(link, PHONE);
    await friend.getByLabel('Your name').fill('Cy');
    await expectAccessible(friend);
    await button(friend, 'Start').dblclick();
    await board(friend).waitFor();
    const { path } = solve(MAZE());
    await drag(friend, MAZE(), path.slice(0, 4));
    await friend.reload();
    await board(friend).waitFor();
    await drag(friend, MAZE(), path.slice(3));
    await button(friend, 'Submit').click();
    await sees(friend, '+800');
    await button(friend, 'See my results').click();
    await sees(friend, '1 of 1 right');
    await expectAccessible(friend);
  });

  test('homework is made, held back and closed, and its report opens Learn where the class went wrong', async () => {
    const { page, other } = await visitNewRoom(server, { room: { maze: MAZE(), name: 'Class 3' } });
    await page.getByText('Race', { exact: true }).click();
    await button(page, 'Make a challenge').click();
    await dialog(page).getByLabel('Mazes').selectOption('room');
    await dialog(page).getByLabel('Game').selectOption('rat');
    await dialog(page).getByRole('switch').check();
    await expectAccessible(page);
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
    await sees(page, 'into (1, 0): 3 took it');
    await expectAccessible(page);
    await button(dialog(page), 'Close now').click();
    await button(dialog(page), 'Close now').click();
    await button(dialog(page), 'Reopen').click();
    await sees(page, 'The answers are out');
    await button(dialog(page), 'Cancel').click();
    await pupil.reload();
    await pupil.getByRole('button', { name: /第 1 轮/ }).click();
    await sees(pupil, '这是 BFS 的路线');

    await dialog(page).getByRole('radio', { name: 'People' }).click();
    await button(dialog(page), 'Edit Pupil 3').click();
    await dialog(page).getByLabel('Name').fill('=1+1');
    await button(dialog(page), 'Save').click();
    const [file] = await Promise.all([page.waitForEvent('download'), button(dialog(page), 'Download CSV').click()]);
    expect(Buffer.concat(await (await file.createReadStream()).toArray()).toString()).toContain(`"'=1+1",1,0,0,0`);
    await expectAccessible(page);

    await other.startOver();
    await dialog(page).getByRole('radio', { name: 'Rounds' }).click();
    await button(dialog(page), 'Open in Learn').click();
    await button(page, 'Present').click();
    await expect.poll(() => other.presentation).toMatchObject({ solvers: ['dfs'], step: 2 });
    expect(other.maze.equals(MAZE())).toBe(true);
  });

  test('a double click does not press the button that takes the place of the first', async () => {
    const host = await enter((await createRoom(server.origin)).host);
    const { link } = await host.createChallenge({ mazes: 'generated', rounds: 2, seconds: null });
    const page = await visit(link, { name: 'Ada', ...PHONE });
    await button(page, 'Start').click();
    const giveUp = button(page, 'Give up and show the answer');
    await giveUp.hover();
    const press = async (clickCount) => {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    };
    await press(1);
    await button(page, 'Next round').waitFor();
    await press(1);
    await giveUp.waitFor();
    await giveUp.evaluate((element) => element.addEventListener('click', () => (window.gaveUp = true)));
    await press(2);
    expect(await page.evaluate(() => window.gaveUp)).toBeUndefined();
    await press(1);
    await button(page, 'See my results').waitFor();
  });

  test('a path that is given up is not finished, and the next round says that it waits for the network', async () => {
    const host = await enter((await createRoom(server.origin, { maze: MAZE() })).host);
    await host.addToSet();
    await host.addToSet();
    const { link } = await host.createChallenge({ mazes: 'set', seconds: null });
    const page = await visit(link, { name: 'Ada', ...PHONE });
    await button(page, 'Start').click();
    await board(page).waitFor();
    await drag(page, MAZE(), [
      [0, 0],
      [0, 1],
    ]);
    await button(page, 'Give up and show the answer').click();
    await sees(page, 'Not finished');

    await page.context().setOffline(true);
    await button(page, 'Next round').click();
    await sees(page, 'Waiting for the network');
    await page.context().setOffline(false);
    await sees(page, 'Round 2 of 2');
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
