import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { expectations } from '../../shared/solvers/diagnose.ts';
import type { CaseOptions } from '../judge/cases.ts';
import { type Assumption, assumptions, inputForms } from '../judge/inputs.ts';
import type { JudgeOptions } from '../judge/judge.ts';
import { addSolverOptions, either, numberBetween, wholeNumber } from './options.ts';

export interface JudgeFlags extends Omit<JudgeOptions, 'onProgress'>, Omit<CaseOptions, 'allows'> {
  maze?: string[];
  save: string | false;
  json?: boolean;
}

const ABOUT = `
It runs the command once for each maze. By default the maze is on standard input, as ROWS COLS and then a matrix with 1
for a wall. An argument {} becomes a file that holds it. The command prints a cheapest path from the top left to the
bottom right, or says that there is none. With --algorithm it must print that solver's very path.

This is no sandbox: the program runs as you, with your files and your network. Judge only code that you would run.

Examples:
  ratrace judge -- ./my-solver
  ratrace judge --algorithm dfs --order RDLU --max-size 20 -- python3 solve.py {}`;

export function addJudgeCommand(program: Command): void {
  const command = program
    .command('judge')
    .description('find the bug in your own maze solver')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'your program and its arguments');
  addSolverOptions(command)
    .addOption(
      new Option('--expect <kind>', 'what a path must be (default: cheapest, or solver with --algorithm)').choices(
        expectations,
      ),
    )
    .option('--strict', 'take cells only as (row,column) from 0, from the start to the goal')
    .addOption(
      new Option('--input <format>', 'how the maze is written').choices(Object.keys(inputForms)).default('matrix'),
    )
    .option('--wall <0|1>', 'which digit is a wall', either(0, 1), 1)
    .option('--max-size <n>', 'the most rows and columns', wholeNumber(2, 2000), 250)
    .option('--assume <list>', `what every maze has or is: some of ${Object.keys(assumptions)}`, assumptionList, [])
    .option('--random <n>', 'how many random mazes to add', wholeNumber(0, 10_000), 16)
    .option('--seed <n>', 'the seed of the random mazes', wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option('--maze <file>', 'try only this maze; repeat it for several', (file, files: string[] = []) => [
      ...files,
      file,
    ])
    .option('--timeout <seconds>', 'how long one run may take', seconds(0.01), 5)
    .option('--shrink <seconds>', 'how long to spend making failures smaller', seconds(0), 4)
    .option('--jobs <n>', 'how many runs at once', wholeNumber(1, 64), Math.min(4, availableParallelism()))
    .option('--save <folder>', 'where to keep the mazes that fail', 'ratrace-failures')
    .option('--no-save', 'keep none')
    .option('--json', 'print the verdict as JSON')
    .addHelpText('after', ABOUT)
    .action(async (words: string[], flags: JudgeFlags) => {
      flags.expect ??= command.getOptionValueSource('algorithm') === 'cli' ? 'solver' : 'cheapest';
      await (await import('./judging.ts')).judgeCommand(words, flags);
    });
}

const seconds = (least: number) => numberBetween(least, 3600, 'number of seconds');

function assumptionList(text: string, before: Assumption[]): Assumption[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.every((name) => Object.hasOwn(assumptions, name))) return [...before, ...(names as Assumption[])];
  throw new InvalidArgumentError(`Expected some of ${Object.keys(assumptions)}.`);
}
