import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { makeCases } from '../../server/judge/cases.ts';
import { hintFor } from '../../server/judge/hints.ts';
import { inputForms, isAllowed, writeInput } from '../../server/judge/inputs.ts';
import { ProgramJudge } from '../../server/judge/judge.ts';
import { Maze, parseMaze, solve } from '../../shared/index.ts';
import { Hang, printed, solveText } from '../fixtures/judge/solver.js';

const DEFAULTS = { input: 'matrix', wall: 1, assume: [], expect: 'cheapest', timeout: 5, shrink: 600, jobs: 2 };

/** Judges a function in place of a process, so that many bugs take little time. The processes are tested below. */
async function judged(answer, changes = {}) {
  const options = { ...DEFAULTS, maxSize: 40, seed: 1, random: 16, onProgress() {}, ...changes };
  const run = async (input, timeoutMs) => {
    const ended = { output: '', errors: '', code: 0, signal: null, ms: 1 };
    try {
      return { ...ended, output: answer(input, timeoutMs) };
    } catch (error) {
      return error instanceof Hang ? { ...ended, stopped: 'time' } : { ...ended, errors: `${error}`, code: 1 };
    }
  };
  const cases = makeCases({ ...options, allows: (maze) => isAllowed(maze, options) });
  const judgement = await new ProgramJudge({ run }, options).judge(cases);
  const found = judgement.failures.map((failure) => ({
    fault: failure.fault,
    input: writeInput(failure.maze, options),
    size: failure.maze.cells.length,
    hint: hintFor(failure, judgement, options),
  }));
  return { ...judgement, found, cases };
}

const withBug = (bug) => (input) => printed(solveText(input, bug));
const mazeOf = (input) => parseMaze(input.slice(input.indexOf('\n')), { wall: 1, from: [0, 0], to: cornerOf(input) });
const cornerOf = (input) => input.split(/\s/, 2).map((side) => side - 1);

describe('the verdict', () => {
  const moves = (path) =>
    path.slice(1).map(([row, col], i) => 'U.D'[row - path[i][0] + 1].replace('.', 'L.R'[col - path[i][1] + 1]));
  test.each([
    ['cells', printed],
    [
      'a count and bare pairs',
      (path) => (path ? `${path.length - 1}\n${path.map((cell) => cell.join(' ')).join('\n')}` : '-1'),
    ],
    ['JSON', (path) => JSON.stringify(path)],
    ['moves', (path) => (path ? moves(path).join('') : 'Impossible')],
    [
      'backwards from 1',
      (path) => (path ? `路径：${printed(path.toReversed().map(([row, col]) => [row + 1, col + 1]))}` : '无解'),
    ],
    ['x and y', (path) => printed(path?.map(([row, col]) => [col, row]))],
  ])('passes a right program that prints %s', async (_style, print) => {
    const { found, passed, total } = await judged((input) => print(solveText(input)));
    expect([found, passed.length]).toEqual([[], total]);
  });

  test.each([
    ['no-up', 'missed-path', 10, 'up or left'],
    ['walled-start', 'illegal-path', 1, 'start is a wall'],
    ['walled-goal', 'illegal-path', 2, 'goal that is a wall'],
    ['one-cell', 'missed-path', 1, 'start is the goal'],
    ['wraps', 'illegal-path', 6, 'wraps round'],
    ['diagonal', 'illegal-path', 4, 'diagonal'],
    ['swaps', 'illegal-path', 2, 'swapped'],
    ['stack', 'not-cheapest', 10, 'stack'],
    ['visited', 'illegal-path', 4, 'cells that it visited'],
    ['no-start', 'illegal-path', 2, 'leaves out the start'],
    ['empty-queue', 'crash', 1, 'when there is no path'],
    ['small-queue', 'missed-path', 112, 'fixed size'],
    ['recursion', 'crash', 700, 'call stack'],
    ['hangs', 'hang', 1, 'when there is no path'],
  ])('finds the bug %s, shrinks it and names it', async (bug, fault, mostCells, words) => {
    const [first] = (await judged(withBug(bug))).found;
    expect(first).toMatchObject({ fault, hint: expect.stringContaining(words) });
    expect(first.size).toBeLessThanOrEqual(mostCells);
  });

  test('shrinks a maze that no case has to the walls that matter, with any number of jobs', async () => {
    const fails = ({ rows, cols, cells }) => rows >= 6 && cols >= 4 && cells.filter((value) => !value).length >= 2;
    const answer = (input) => (fails(mazeOf(input)) ? '' : withBug()(input));
    const [one, four] = await Promise.all([1, 4].map((jobs) => judged(answer, { jobs })));
    expect(one.found).toEqual(four.found);
    expect(one.found[0].input).toMatch(/^6 4\n[0\s]*1[0\s]*1[0\s]*$/);
  });

  test('with a solver to match, names the order that the program has', async () => {
    const asBfs = { expect: 'solver', algorithm: 'bfs' };
    expect((await judged(withBug(), asBfs)).found).toEqual([]);
    expect((await judged(withBug('other-order'), { ...asBfs, order: 'RDLU' })).found).toEqual([]);
    expect((await judged(withBug('other-order'), asBfs)).found).toMatchObject([
      { fault: 'other-path', input: '2 2\n0 0\n0 0\n', hint: expect.stringContaining('--algorithm bfs --order RDLU') },
    ]);
    const follower = { expect: 'solver', algorithm: 'wall-follower' };
    expect((await judged((input) => printed(solve(mazeOf(input), follower).path), follower)).found).toEqual([]);
  });

  test('takes the assignment’s word on size, ends and the kind of path', async () => {
    for (const [bug, promise] of [
      ['small-queue', { maxSize: 10 }],
      ['walled-start', { assume: ['open-ends'] }],
      ['empty-queue', { assume: ['path'] }],
      ['swaps', { assume: ['square'] }],
      ['stack', { expect: 'legal' }],
    ])
      expect((await judged(withBug(bug), promise)).found, bug).toEqual([]);
  });

  test('holds a program to one way of writing cells, and with `strict` to ours', async () => {
    const backwards = (input) => printed(solveText(input)?.toReversed());
    expect((await judged(backwards, { strict: true })).found[0].hint).toContain('how it is written');
    const sometimes = (input) => (input.startsWith('3 3') ? backwards(input) : withBug()(input));
    expect((await judged(sometimes)).found).toMatchObject([{ fault: 'illegal-path', size: 9 }]);
  });

  test('passes a program that is slow on some small mazes, but within the timeout', async () => {
    const { found, skipped } = await judged((input, timeoutMs) => {
      if (input.startsWith('3 ') && timeoutMs < 4000) throw new Hang();
      return withBug()(input);
    });
    expect([found, skipped]).toEqual([[], []]);
  });

  test('fails a program that prints nothing, or always that there is no path', async () => {
    expect(await judged(() => '')).toMatchObject({ passed: [], found: [{ fault: 'no-answer', size: 1 }] });
    expect((await judged(() => 'No path')).found).toMatchObject([{ hint: expect.stringContaining('--input') }]);
  });

  test('writes each form of input', () => {
    const maze = Maze.fromMatrix(
      [
        [0, 1],
        [0, 0],
      ],
      { wall: 1 },
    );
    expect(Object.keys(inputForms).map((input) => writeInput(maze, { input, wall: 1 }))).toEqual([
      '2 2\n0 1\n0 0\n',
      '2 2\n01\n00\n',
      '2\n0 1\n0 0\n',
      '0 1\n0 0\n',
      '0,1\n0,0\n',
      '[[0,1],[0,0]]\n',
      '2 2\n.#\n..\n',
      '2 2\nS#\n.G\n',
    ]);
    expect(writeInput(maze, { input: 'digits', wall: 0 })).toBe('2 2\n10\n11\n');
  });
});

describe('ratrace judge', () => {
  const CLI = resolve('dist/node/cli.js');
  const SOLVER = resolve('test/fixtures/judge/solver.js');
  const NODE = process.execPath;
  const folder = mkdtempSync(join(tmpdir(), 'ratrace-judged-'));
  const temporary = mkdtempSync(join(folder, 'tmp-'));
  const where = { cwd: folder, env: { ...process.env, TMPDIR: temporary }, encoding: 'utf8' };
  afterAll(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'one.txt'), '0\n');
  writeFileSync(join(folder, 'solve.c'), 'int main() {}\n');
  writeFileSync(join(folder, 'blocked.txt'), '0 1 0\n');

  const judge = (...args) => spawnSync(NODE, [CLI, 'judge', ...args], where);
  const onOne = (code, ...flags) => judge('--maze', 'one.txt', '--json', ...flags, '--', NODE, '-e', code);
  const failureOf = ({ stdout }) => JSON.parse(stdout).failures[0];

  /** It starts a second process, writes both ids to a file, and then does `rest`. */
  const parentOf = (file, rest) => `
    const { pid } = child_process.spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'inherit' });
    fs.writeFileSync('${file}.new', process.pid + ' ' + pid);
    fs.renameSync('${file}.new', '${file}');
    ${rest}`;
  /** An ended process stays listed as a zombie where nothing adopts orphans. */
  function isRunning(pid) {
    try {
      return process.platform === 'linux'
        ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
        : process.kill(pid, 0);
    } catch {
      return false;
    }
  }
  const expectEnded = (file) =>
    expect.poll(() => readFileSync(join(folder, file), 'utf8').split(' ').map(isRunning)).toEqual([false, false]);

  test('passes a right program, says that it is no sandbox, and leaves no file', () => {
    const { status, stdout } = judge('--random', '2', '--max-size', '30', '--', NODE, SOLVER);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/no sandbox.*\n(\d+) of \1 mazes right\n$/s)]);
    expect([existsSync(join(folder, 'ratrace-failures')), readdirSync(temporary)]).toEqual([false, []]);
  });

  test('draws both paths, and saves a failure that can be run again', () => {
    const wrong = [NODE, SOLVER, 'diagonal', '{}'];
    const { status, stdout } = judge('--random', '0', '--max-size', '2', '--shrink', '600', '--', ...wrong);
    expect(status).toBe(1);
    expect(stdout).toContain('Yours    Expected\n  ┌────┐   ┌────┐\n  │S   │   │S   │\n  │  G │   │<>G │');
    const saved = 'ratrace-failures/illegal-path-jump';
    expect(readFileSync(join(folder, `${saved}.txt`), 'utf8')).toBe('2 2\n0 0\n0 0\n');
    expect(JSON.parse(judge('--maze', `${saved}.json`, '--json', '--', ...wrong).stdout)).toMatchObject({
      passed: 0,
      total: 1,
      failures: [{ fault: 'illegal-path', input: '2 2\n0 0\n0 0\n', output: '(0,0) (1,1)\n' }],
    });
    expect(judge('--maze', `${saved}.json`, '--', NODE, SOLVER).status).toBe(0);
  });

  test('--algorithm asks for that solver’s very path', () => {
    const withOrder = (order) =>
      judge('--max-size', '2', '--random', '0', '-a', 'bfs', '--order', order, '--', NODE, SOLVER);
    expect(['UDLR', 'RDLU'].map((order) => withOrder(order).status)).toEqual([0, 1]);
  });

  test('tells a crash from "no path" with exit code 1, in UTF-8 or GBK', () => {
    expect(failureOf(onOne('process.kill(process.pid, "SIGSEGV")'))).toMatchObject({
      fault: 'crash',
      message: expect.stringContaining('segmentation fault'),
    });
    expect(failureOf(onOne('null.x'))).toMatchObject({ fault: 'crash', stderr: expect.stringContaining('TypeError') });
    expect(failureOf(onOne('console.log("(0,0)"); process.exit(3)')).hint).toContain('return 0');
    const none = 'process.stdout.write(Buffer.from("cedebde2", "hex")); process.exitCode = 1';
    expect(judge('--maze', 'blocked.txt', '--', NODE, '-e', none).status).toBe(0);
  });

  test.each([1, 2])('stops endless output on stream %i', (stream) => {
    const flood = `for (;;) try { fs.writeSync(${stream}, '(0,0)'.repeat(9999)) } catch {}`;
    expect(failureOf(onOne(flood, '--timeout', '60')).fault).toBe('endless-output');
  });

  test('stops a hang that ignores SIGTERM, and what it started', async () => {
    const hang = parentOf('hang.ids', 'process.on("SIGTERM", () => {}); for (;;);');
    expect(failureOf(onOne(hang, '--timeout', '1'))).toMatchObject({ fault: 'hang', input: '1 1\n0\n' });
    await expectEnded('hang.ids');
  });

  test('ends what a right program left running', async () => {
    expect(onOne(parentOf('right.ids', 'console.log("(0,0)"); process.exit()')).status).toBe(0);
    await expectEnded('right.ids');
  });

  test('Ctrl+C ends the program too', async () => {
    const args = ['judge', '--maze', 'one.txt', '--timeout', '60', '--', NODE, '-e', parentOf('stopped.ids', '')];
    const judging = spawn(NODE, [CLI, ...args], where);
    await expect.poll(() => existsSync(join(folder, 'stopped.ids'))).toBe(true);
    judging.kill('SIGINT');
    expect((await once(judging, 'exit'))[0]).toBe(130);
    await expectEnded('stopped.ids');
    expect(readdirSync(temporary)).toEqual([]);
  });

  test('passes arguments as they are, with no shell, and shows output as text', () => {
    const echo = 'console.log("\\x1b[2J" + process.argv[1])';
    const { stdout } = judge('--maze', 'one.txt', '--', NODE, '-e', echo, '$HOME; *');
    expect(stdout).toContain('Output:   �[2J$HOME; *\n');
  });

  test.each([
    [['--', './missing'], 'cannot run ./missing: no such program'],
    [['--', 'node solver.js'], 'there is no shell'],
    [['--', './one.txt'], 'not executable'],
    [['--', 'one.txt'], 'try ./one.txt'],
    [['--', 'solve.c'], 'compile it'],
    [[], "missing required argument 'command'"],
    [['--assume', 'round', '--', NODE], 'open-ends,path,square'],
    [['--input', 'square', '--maze', 'blocked.txt', '--', NODE], 'does not fit'],
  ])('exits 2 on %j', (args, cause) => {
    expect(judge('--json', ...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
