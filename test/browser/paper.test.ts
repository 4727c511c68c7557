import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate, measureDifficulty, parseMaze, solve } from '../../shared/index.ts';
import { readSet } from '../../shared/set/file.ts';
import {
  board,
  button,
  colourAt,
  describeInBrowser,
  dialog,
  expectAccessible,
  openPart,
  PHONE,
  sees,
  visitNewRoom,
} from './harness.ts';

const POINTS = { a4: [595, 842], letter: [612, 792] };

/** What the browser's Print gives: the size of each page, and the sheets as they were while it printed. */
async function printed(page) {
  await page.evaluate(() => {
    const read = (sheet) => ({
      text: sheet.textContent.replace(/\{"format".*?\}/g, ''),
      pictures: [...sheet.querySelectorAll('svg')].map((svg) => svg.outerHTML),
    });
    const keep = () => Object.assign(window, { kept: [...document.querySelectorAll('.sheets .sheet')].map(read) });
    addEventListener('beforeprint', keep, { once: true });
  });
  const pdf = `${await page.pdf({ preferCSSPageSize: true })}`;
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)/g)].map((box) => box.slice(1).map(Math.round));
  return { sizes, sheets: await page.evaluate(() => window.kept) };
}

const hasPath = (svg) => svg.includes('#4da3ff');

describeInBrowser('paper', (server) => {
  test('print gives the puzzle on one page and its answer on a second, even while the path is hidden', async () => {
    const maze = generate({ rows: 41, cols: 21, seed: 3 });
    maze.set(0, 2, 5);
    maze.moves = 8;
    const { page, other } = await visitNewRoom(server, { room: { maze } });
    await other.configure({ showPath: false });
    await sees(page, 'The path is hidden');
    await page.evaluate(() => {
      window.asked = new Promise((resolve) => Object.assign(window, { print: resolve }));
    });
    await button(page, 'Export').click();
    await button(page, 'Print').click();
    await sees(page, '2 pages');
    await expectAccessible(page);
    await button(page, 'Print').click();
    await page.evaluate(() => window.asked);
    const { sizes, sheets } = await printed(page);
    expect(sizes).toEqual([POINTS.a4, POINTS.a4]);
    expect(sheets[0].text).toMatch(/Name.*mud costs its number.*diagonal step.*Cost/);
    const { steps, cost } = solve(maze);
    expect(sheets[1].text).toContain(`${steps} steps · cost ${cost}`);
    expect(sheets.map(({ pictures }) => pictures.map(hasPath))).toEqual([[false], [true]]);
    expect(parseMaze(sheets[0].pictures[0]).equals(maze)).toBe(true);
    await page.emulateMedia({ media: 'print' });
    expect(await board(page).isVisible()).toBe(false);
  });

  test('a booklet of new mazes has as many on a page as was asked, and a key to the same mazes', async () => {
    const { page } = await visitNewRoom(server, { locale: 'en-US' });
    await button(page, 'Export').click();
    await button(page, 'Print').click();
    await page.getByLabel('New mazes').check();
    await page.getByLabel('How many').selectOption('8');
    for (const perPage of [1, 2, 4, 6]) {
      await page.getByRole('radio', { name: `${perPage}`, exact: true }).check();
      const { sizes, sheets } = await printed(page);
      expect(sizes).toEqual(Array(2 * Math.ceil(8 / perPage)).fill(POINTS.letter));
      expect(sheets[0].pictures).toHaveLength(perPage);
      expect(sheets.at(-1).text).toMatch(/^Answers.*8\. \d+ steps/s);
      const mazes = sheets.flatMap(({ pictures }) => pictures.map((svg) => parseMaze(svg).cells.join('')));
      expect(new Set(mazes).size).toBe(8);
      expect(mazes.slice(8)).toEqual(mazes.slice(0, 8));
    }
    await page.getByRole('switch', { name: 'Answer key' }).uncheck();
    await page.getByRole('switch', { name: 'A line for the name' }).uncheck();
    const { sheets } = await printed(page);
    expect(sheets.map(({ text }) => /Name|Answers/.test(text))).toEqual([false, false]);
    await button(page, 'Close').click();
    await expect.poll(async () => (await printed(page)).sheets.map(({ pictures }) => pictures.length)).toEqual([1]);
  });

  test('someone from whom the path is hidden gets no answer key to the room’s maze', async () => {
    const { page, other } = await visitNewRoom(server, { as: 'watch' });
    await other.configure({ showPath: false });
    await sees(page, 'The path is hidden');
    await button(page, 'Export').click();
    await button(page, 'Print').click();
    await sees(page, '1 page');
    expect((await printed(page)).sheets.flatMap(({ pictures }) => pictures.map(hasPath))).toEqual([false]);
  });

  test('a set is printed with each game’s task, and its titles as text', async () => {
    const { page, other } = await visitNewRoom(server);
    const [{ maze }] = readSet(readFileSync('client/ui/sets/ready/detours.json', 'utf8'));
    for (const mode of ['rat', 'reroute', 'detour']) await other.addToSet({ mode, maze, title: '<b>' });
    await openPart(page, 'Sets');
    await button(page, 'Print').click();
    await sees(page, '2 pages');
    const [puzzles, key] = (await printed(page)).sheets;
    expect(puzzles.text).toMatch(
      /1\. <b> .*right, down, left, up.*2\. <b> A wall drops.*3\. <b> Cross out up to \d cells/s,
    );
    const dfs = solve(maze, { algorithm: 'dfs' });
    expect(key.text).toContain(`1. <b> ${dfs.steps} steps`);
    const crossed = ({ pictures }) => pictures.map((svg) => svg.includes('#c22'));
    expect([crossed(puzzles), crossed(key)]).toEqual([
      [false, true, false],
      [false, true, true],
    ]);
  });

  /** The first sheet of a set of these items, left on screen as it is printed. */
  async function printSet(items, name = '') {
    const { page, other } = await visitNewRoom(server, { room: { name } });
    for (const item of items) await other.addToSet(item);
    await openPart(page, 'Sets');
    await page
      .locator('.set-item')
      .nth(items.length - 1)
      .waitFor();
    await button(page, 'Print').click();
    await sees(page, '2 pages');
    const { sheets } = await printed(page);
    await page.setViewportSize({ width: 688, height: 1016 });
    await page.emulateMedia({ media: 'print' });
    return { sheets, first: page.locator('.sheets .sheet').first() };
  }

  test('where a cost is asked for, every step can be counted and the cheese’s cost can be read', async () => {
    const [diagonal, even, muddyGoal] = [9, 10, 9].map((side) => generate({ rows: side, cols: side, seed: 1 }));
    diagonal.moves = 8;
    even.set(0, 2, 4);
    muddyGoal.set(8, 8, 7);
    const { first } = await printSet([diagonal, even, muddyGoal].map((maze) => ({ maze })));
    const hasCellsOnShow = (svgs) => svgs.map((svg) => svg.querySelector('defs') === null);
    expect(await first.locator('svg').evaluateAll(hasCellsOnShow)).toEqual([true, true, false]);
    const picture = await first.locator('svg').last().innerHTML();
    expect(picture.indexOf('>7</text>'), 'the cost is drawn after the cheese').toBeGreaterThan(
      picture.indexOf('#c98a00'),
    );
  });

  test('a puzzle that asks for a solver’s path says nothing of costs', async () => {
    const maze = parseMaze('S.5..\n.#.#.\n..3..\n.#.#.\n....G');
    maze.moves = 8;
    const { sheets } = await printSet([{ maze, mode: 'rat' }]);
    expect(sheets[0].text).toContain('corner');
    expect(sheets.map(({ text }) => /cost/i.test(text))).toEqual([false, false]);
  });

  test('long titles make the sheet no wider, and its mazes hardly smaller', async () => {
    const maze = generate({ rows: 21, cols: 11, seed: 1 });
    const measure = async (title) => {
      const { first } = await printSet(Array(4).fill({ maze, title }), title);
      return first.evaluate((sheet) => ({
        excess: sheet.scrollWidth - sheet.clientWidth,
        height: sheet.querySelector('svg').getBoundingClientRect().height,
      }));
    };
    const [short, long] = [await measure('A'), await measure('W'.repeat(40))];
    expect(long.excess).toBe(0);
    expect(long.height / short.height).toBeGreaterThan(0.8);
  });

  test('the browser’s own Print gives the maze and no toolbar', async () => {
    const maze = generate({ rows: 11, cols: 11, seed: 1 });
    const { page } = await visitNewRoom(server, { room: { maze } });
    await expect.poll(async () => (await printed(page)).sheets.length).toBe(1);
    const { sizes, sheets } = await printed(page);
    expect(sizes).toHaveLength(1);
    expect(parseMaze(sheets[0].pictures[0]).equals(maze)).toBe(true);

    const phone = (await visitNewRoom(server, { room: { maze }, as: 'play', name: 'Ada', ...PHONE })).page;
    await phone.emulateMedia({ media: 'print' });
    expect([await board(phone).isVisible(), await button(phone, 'Pen').isVisible()]).toEqual([true, false]);
  });

  test('Generate makes the maze that it previews, at the difficulty that was chosen', async () => {
    const { page, other } = await visitNewRoom(server);
    await button(page, 'Generate').click();
    await dialog(page).getByLabel('Rows').fill('300');
    await sees(page, 'up to 256 × 256');
    await dialog(page).getByLabel('Rows').fill('21');
    await page.getByLabel('Hard').check();
    await page.getByLabel('Seed').fill('7');
    const maze = generate({ rows: 21, cols: 10, seed: 7, difficulty: 'hard' });
    const { steps, astray } = measureDifficulty(maze);
    await sees(page, `takes ${steps} steps, and ${astray} cell`);
    await button(dialog(page), 'Generate').click();
    await expect.poll(() => other.maze.cells).toEqual(maze.cells);
  });

  test('Generate counts the steps of its preview by the room’s moves', async () => {
    const { page, other } = await visitNewRoom(server, { room: { rows: 21, cols: 21 } });
    await other.setMoves(8);
    await button(page, 'Generate').click();
    await dialog(page).getByRole('combobox').selectOption('caves');
    await page.getByLabel('Seed').fill('7');
    await button(dialog(page), 'Generate').waitFor();
    const maze = generate({ rows: 21, cols: 21, seed: 7, algorithm: 'caves' });
    const straight = measureDifficulty(maze);
    const { steps, astray } = measureDifficulty(Object.assign(maze, { moves: 8 }));
    expect(steps).toBeLessThan(straight.steps);
    await sees(page, `takes ${steps} steps, and ${astray} cell`);
  });

  test('the board shows walls as thin lines once that is chosen, also after a reload', async () => {
    const maze = parseMaze('S....\n####.\nG....\n');
    const { page } = await visitNewRoom(server, { room: { maze, name: 'Lines' } });
    const colours = () =>
      Promise.all(
        [
          [1, 1],
          [1.3, 1],
        ].map((cell) => colourAt(page, maze, cell)),
      );
    await expect.poll(async () => (await colours())[0]).not.toBe('#000000');
    const [wall, besideLine] = await colours();
    expect(besideLine).toBe(wall);
    const floor = await colourAt(page, maze, [0.3, 1.2]);
    await button(page, 'Lines').click();
    await page.getByLabel('Thin lines').check();
    await expect.poll(colours).toEqual([wall, floor]);
    await page.reload();
    await expect.poll(colours).toEqual([wall, floor]);
  });
});
