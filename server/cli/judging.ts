// What `ratrace judge` does and prints.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatPath, writers } from '../../shared/formats/index.ts';
import { hasMud } from '../../shared/maze/cost.ts';
import { type Cell, Maze } from '../../shared/maze/maze.ts';
import { solve } from '../../shared/solvers/index.ts';
import { type Case, makeCases } from '../judge/cases.ts';
import { hintFor } from '../judge/hints.ts';
import { isAllowed, writeInput } from '../judge/inputs.ts';
import { type Failure, type Judgement, ProgramJudge } from '../judge/judge.ts';
import { Program } from '../judge/program.ts';
import { exceptionIn } from '../judge/verdict.ts';
import { drawMaze } from './drawing.ts';
import { EXIT_NO } from './exit.ts';
import { readMazeFile } from './files.ts';
import type { JudgeFlags } from './judge.ts';
import { warnOfUnusedOrder } from './options.ts';
import { showProgress } from './progress.ts';
import { cellText, conventionText, countText, faultText, print } from './wording.ts';

/** Two drawings of this many columns fit side by side in a terminal of 80. */
const DRAWN_SIDE = 17;
const SHOWN = { lines: 6, characters: 100 };
/** Of a program's output, in the JSON. */
const KEPT_CHARACTERS = 65_536;

export async function judgeCommand(command: string[], flags: JudgeFlags): Promise<void> {
  warnOfUnusedOrder(flags);
  const cases = flags.maze
    ? await Promise.all(flags.maze.map((file) => readCase(file, flags)))
    : makeCases({ ...flags, allows: (maze) => isAllowed(maze, flags) });
  if (!flags.json)
    print([`Running ${command.join(' ')} on ${countText(cases.length, 'maze')}. This is no sandbox: it runs as you.`]);

  const program = new Program(command);
  const onProgress = (doing: string, done: number, total: number) => showProgress(done, total, doing);
  const judgement = await new ProgramJudge(program, { ...flags, onProgress }).judge(cases).finally(() => {
    program.close();
    showProgress(1, 1);
  });

  const { passed, skipped, total, style } = judgement;
  if (passed.length < total) process.exitCode = EXIT_NO;
  const failures = judgement.failures.map((failure) => explain(failure, judgement, flags));
  if (flags.json) {
    const verdict = { passed: passed.length, total, skipped: skipped.length, convention: style.convention };
    return print([JSON.stringify({ ...verdict, failures })]);
  }
  print([
    ...(style.convention ? [`Its paths are read ${conventionText(style.convention)}.`] : []),
    ...failures.flatMap((failure, i) => ['', ...describe(failure, judgement.failures[i].maze)]),
    '',
    `${passed.length} of ${countText(total, 'maze')} right${skipped.length > 0 ? `; ${skipped.length} not judged, since each might hang as well` : ''}`,
  ]);
}

async function readCase(file: string, flags: JudgeFlags): Promise<Case> {
  const { maze } = await readMazeFile(file, { wall: flags.wall });
  const plain = new Maze(maze.rows, maze.cols, { cells: maze.cells });
  if (!maze.equals(plain) || hasMud(maze))
    throw new Error(`${file}: a maze to judge on goes from the top left to the bottom right, with 4 moves and no mud`);
  if (!isAllowed(maze, flags)) throw new Error(`${file}: it does not fit --input or --assume`);
  return { name: file, maze };
}

/** A failure as the JSON has it. */
function explain(failure: Failure, judgement: Judgement, flags: JudgeFlags) {
  const { fault, maze, run, path = null, cases, smallest } = failure;
  const input = writeInput(maze, flags);
  return {
    fault,
    input,
    output: run.output.slice(0, KEPT_CHARACTERS),
    stderr: run.errors,
    message: messageOf(failure, flags),
    hint: hintFor(failure, judgement, flags),
    path,
    expected: solve(maze, flags.expect === 'solver' ? flags : {}).path,
    cases: cases.map(({ name }) => name),
    smallest,
    saved: flags.save ? save(failure, input, flags.save) : null,
  };
}

const SIGNAL_NAMES: Record<string, string> = {
  SIGSEGV: 'a segmentation fault',
  SIGBUS: 'a bad memory access',
  SIGFPE: 'a division by zero',
  SIGABRT: 'an abort',
  SIGKILL: 'a kill, perhaps for want of memory',
};

function messageOf({ fault, run, check, unread }: Failure, { timeout, algorithm }: JudgeFlags): string {
  const at = (cell?: Cell | null) => (cell ? `is at ${cellText(cell)}` : 'has no cell');
  switch (fault) {
    case 'crash':
      return run.signal
        ? `Crash: it ended with ${SIGNAL_NAMES[run.signal] ?? 'a signal'} (${run.signal})`
        : `Crash: it exited with code ${run.code}`;
    case 'hang':
      return `Hang: it was still running after ${timeout} s`;
    case 'endless-output':
      return 'Endless output: it was stopped after printing megabytes';
    case 'no-answer':
      return `No answer: ${run.output.trim() ? unread : 'it printed nothing'}`;
    case 'missed-path':
      return 'Missed path: it says that there is no path, but there is one';
    case 'illegal-path':
      return `Illegal path: ${check?.fault && faultText(check.fault)}`;
    case 'not-cheapest':
      return `Not cheapest: its path has ${check?.steps} steps, and the cheapest has ${check?.cheapestCost}`;
    case 'other-path':
      return `Other path: at step ${check?.leaves?.at} yours ${at(check?.leaves?.cell)} and ${algorithm} ${at(check?.leaves?.expected)}`;
  }
}

/** A folder that cannot be written to must not cost the verdict. */
function save({ fault, kind, maze }: Failure, input: string, folder: string) {
  const name = join(folder, [fault, kind?.replace(/\W+$/, '')].filter(Boolean).join('-'));
  const files = { input: `${name}.txt`, maze: `${name}.json` };
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(files.input, input);
    writeFileSync(files.maze, writers.json.write(maze));
    return files;
  } catch (error) {
    console.error(`warning: cannot save in ${folder}: ${(error as Error).message}`);
    return null;
  }
}

function describe(failure: ReturnType<typeof explain>, maze: Maze): string[] {
  const { message, hint, cases, smallest, input, output, stderr, path, expected, saved } = failure;
  const others = cases.length > 3 ? `, and ${cases.length - 3} more` : '';
  const isDrawn = Math.max(maze.rows, maze.cols) <= DRAWN_SIDE;
  const lines = [
    hint,
    `Failed on: ${cases.slice(0, 3).join('; ')}${others}`,
    `${smallest ? 'Shrunk to' : 'The smallest that was found in time is'} ${maze.rows} x ${maze.cols}.`,
    ...(isDrawn ? bothPaths(maze, path, expected) : []),
    ...labelled('Input', isDrawn ? input.trimEnd().split('\n') : []),
    ...labelled('Output', excerpt(output)),
    ...labelled('Errors', excerpt(fromException(stderr))),
    ...labelled('Expected', excerpt(expected ? formatPath(expected) : 'No path')),
    ...labelled('Saved', saved ? [`${saved.input} as input, and ${saved.maze} for --maze or for Learn`] : []),
  ];
  return [message, ...lines.map((line) => `  ${line}`.trimEnd())];
}

function bothPaths(maze: Maze, path: Cell[] | null, expected: Cell[] | null): string[] {
  const [yours, right] = [path, expected].map((cells) =>
    drawMaze(
      maze,
      (cells ?? []).filter((cell) => maze.contains(cell)),
    ),
  );
  const titles = [path ? 'Yours' : 'Yours: none', expected ? 'Expected' : 'Expected: none'];
  const width = 2 * maze.cols + 2;
  const gap = ' '.repeat(Math.max(3, titles[0].length + 3 - width));
  return [titles[0].padEnd(width + gap.length) + titles[1], ...yours.map((line, i) => line + gap + right[i])];
}

const labelled = (label: string, lines: string[]) =>
  lines.map((line, i) => (i === 0 ? `${label}:` : '').padEnd(10) + line);

/** Java and Node name the exception before a long trace, and Python after it. Either way it must be among the lines shown. */
function fromException(errors: string): string {
  const lines = errors.trimEnd().split('\n');
  const at = lines.findLastIndex((line) => exceptionIn(line) && !/^\s/.test(line));
  return lines.slice(Math.max(0, Math.min(at, lines.length - SHOWN.lines))).join('\n');
}

/** Its first lines, with nothing that a terminal would take as a command. */
function excerpt(text: string): string[] {
  const lines = text.trim() ? text.trimEnd().split(/\r?\n/, SHOWN.lines + 1) : [];
  return lines.map((line, i) => {
    if (i === SHOWN.lines) return '…';
    const cut = line.length > SHOWN.characters ? `${line.slice(0, SHOWN.characters)}…` : line;
    return cut.replaceAll('\t', '  ').replace(/\p{Cc}/gu, '�');
  });
}
