// The lesson of the teacher's guide, with a class of nine.
import { expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { enter, inPhase, until } from '../harness.ts';
import { rightAnswer } from '../racing.ts';
import {
  board,
  button,
  colourAt,
  describeInBrowser,
  dialog,
  expectAccessible,
  PHONE,
  sees,
  swipe,
  visit,
} from './harness.ts';
import { answerByTouch, PATIENT, shows } from './racing.ts';

const SIZE = { rows: 11, cols: 11 };

describeInBrowser(
  'A lesson',
  (server) => {
    test('a class of nine goes from the join code through groups, a question and a race to the report', async () => {
      const links = await createRoom(server.origin);
      const teacher = await visit(links.host, { name: 'Teacher' });
      await button(teacher, 'Race').click();
      await teacher.getByRole('button', { name: 'Projector view' }).click();
      const code = (await teacher.locator('.join-digits').innerText()).replace(/\D/g, '');
      const scan = (name) => visit(`${server.origin}/join#${code}`, { ...PHONE, locale: 'zh-CN', name });
      const phones = [await scan('Ada'), await scan('Bo')];
      const others = await Promise.all([...'CDEFGH'].map((name) => enter(links.play, { name })));
      const [watch] = others;
      await until(watch, ({ people }) => people.length === 9);

      await button(teacher, 'Leave the projector view').click();
      await button(teacher, 'Draw').click();
      await button(teacher, 'Split into groups').click();
      await dialog(teacher).getByLabel('Instructions (optional)').fill('Make the longest path');
      await dialog(teacher).getByLabel('Most walls (optional)').fill('30');
      await button(teacher, 'Split the class').dblclick();
      const [ada] = phones;
      await sees(ada, 'Make the longest path');
      await board(ada).waitFor();
      await swipe(ada, SIZE, [
        [0, 2],
        [9, 2],
      ]);
      await sees(ada, '还剩 20 堵墙');
      const adas = teacher.locator('.group-card', { hasText: 'Ada' });
      const colours = () => Promise.all([colourAt(adas, SIZE, [5, 2]), colourAt(adas, SIZE, [5, 6])]);
      await expect.poll(async () => new Set(await colours()).size, { message: 'a wall beside floor' }).toBe(2);
      await ada.reload();
      await sees(ada, '还剩 20 堵墙');
      await button(ada, '填充').tap();
      await swipe(ada, SIZE, [[5, 6]]);
      await sees(ada, '墙的数量会超过房主规定的上限');
      await button(ada, '比赛').tap();
      await sees(ada, '全班正在分组');
      await button(ada, '绘制').tap();

      const late = await scan(undefined);
      phones.push(late);
      await late.locator('.group-head').waitFor();
      await late.getByLabel('你叫什么名字？').fill('Late');
      await button(late, '保存').tap();
      await sees(late.locator('.group-head'), 'Late');
      await sees(teacher.locator('.group-cards'), 'Late');
      await teacher.getByLabel('Timer').selectOption({ label: '5 minutes' });
      await ada.getByRole('timer').waitFor();
      await expectAccessible(teacher);
      await expectAccessible(ada);

      await teacher.getByTitle('Visit Group 1').click();
      await board(teacher).waitFor();
      await button(teacher, 'All groups').click();
      await button(teacher, 'Freeze pens').click();
      await sees(ada, '请停笔');
      await button(teacher, 'Call everyone back').click();
      await button(dialog(teacher), 'Call everyone back').click();
      await ada.locator('.group-head').waitFor({ state: 'detached' });
      await sees(ada, '你们组的迷宫已保存');

      await button(teacher, 'Learn').click();
      await button(teacher, 'Present').click();
      await button(teacher, 'Ask the room').dblclick({ delay: 50 });
      await sees(ada, '下一个出队的是哪一格？');
      await swipe(ada, watch.maze, [[1, 0]]);
      await until(watch, ({ settings }) => settings.presenting?.ask === 'open');
      await watch.guess([0, 1]);
      await sees(teacher, '2 of 9 answered.');
      await button(teacher, 'Show answers').click();
      await button(teacher, 'Show the step').click();
      await sees(teacher, '1 of 2 had it right.');
      await sees(ada, '答对了：(1,0)');
      await button(teacher, 'Race').click();

      await teacher.getByRole('button', { name: 'Projector view' }).click();
      await button(teacher, 'Start the race').click();
      const idOf = (name) => watch.people.find((person) => person.name === name).id;
      for (let round = 0; round < 3; round++) {
        await shows(teacher, 'countdown', round);
        await button(teacher, 'Start now').click();
        await Promise.all(others.map((pupil) => inPhase(pupil, 'running', round)));
        const { race } = watch;
        const { title, authors } = race.question;
        expect([title, authors.length]).toEqual([`Group ${round + 1}`, 3]);
        for (const [i, name] of ['Ada', 'Bo', 'Late'].entries()) {
          if (authors.includes(idOf(name))) await sees(phones[i], '这是你画的迷宫');
          else await answerByTouch(phones[i], race);
        }
        for (const pupil of others) if (!authors.includes(pupil.me.id)) await pupil.submit(rightAnswer(race));
        await sees(teacher, '6 of 6 got it');
        await button(teacher, round < 2 ? 'Next round' : 'To the podium').click();
      }
      await sees(ada, '如果再来一局');
      await button(teacher, 'Report').click();
      await sees(dialog(teacher), 'Group 3');
      await button(dialog(teacher), 'Close').click();
      await button(teacher, 'Done').click();
      await button(teacher, 'Leave the projector view').click();
      await button(teacher, 'Save host link').waitFor();

      // Another room has a set of its own, so its race is not on the set.
      await teacher.goto((await createRoom(server.origin)).host);
      await button(teacher, 'Race').click();
      await sees(teacher, '5 rounds');
    }, 180_000);
  },
  PATIENT,
);
