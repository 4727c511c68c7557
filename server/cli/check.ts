import { type Command, Option } from 'commander';
import type { ReadOptions } from '../../shared/formats/index.ts';
import type { PathCheck } from '../../shared/solvers/check.ts';
import { type Diagnosis, diagnose, expectations, meets } from '../../shared/solvers/diagnose.ts';
import type { Standard } from '../judge/verdict.ts';
import { EXIT_NO } from './exit.ts';
import { parseFile, readMazeFile } from './files.ts';
import { addReadOptions, addSolverOptions, warnOfUnusedOrder } from './options.ts';
import {
  cellText,
  conventionText,
  costText,
  describeReading,
  faultText,
  lengthText,
  noPathText,
  print,
} from './wording.ts';

interface CheckFlags extends ReadOptions, Standard {
  json?: boolean;
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description("tell whether your program's path is legal and cheapest, and where it leaves a solver's")
    .argument('<file>', 'a maze in any format')
    .argument('<path-file>', "your program's output, or - for standard input");
  addReadOptions(addSolverOptions(command))
    .addOption(new Option('--expect <kind>', 'what the path must be to exit 0').choices(expectations).default('legal'))
    .option('--strict', 'take cells only as (row,column) from 0, from the start to the goal')
    .option('--json', 'print the verdict as JSON')
    .action(check);
}

async function check(file: string, pathFile: string, flags: CheckFlags): Promise<void> {
  if (file === '-' && pathFile === '-') throw new Error('only one of the two files can be standard input');
  warnOfUnusedOrder(flags);
  const reading = await readMazeFile(file, flags);
  const reread = flags.strict ? 'never' : 'evident';
  const diagnosis = await parseFile(pathFile, (bytes) => diagnose(reading.maze, bytes, { ...flags, reread }));
  const { path, check, ...findings } = diagnosis;
  const passed = meets(diagnosis, flags.expect);
  if (!passed) process.exitCode = EXIT_NO;
  if (flags.json) return print([JSON.stringify({ ...check, ...findings, saysNoPath: !path, passed })]);
  print([
    ...describeReading(reading),
    ...(path ? describePath(diagnosis, `${flags.algorithm}`) : [describeNone(check)]),
  ]);
}

function describeNone({ cheapestCost }: PathCheck): string {
  return `No path: ${cheapestCost === null ? 'right, there is none' : `wrong, there is one that costs ${costText(cheapestCost)}`}`;
}

function describePath({ check, convention, faultAsWritten, legalIf, twin }: Diagnosis, solver: string): string[] {
  const { fault } = check;
  const renumbered = faultAsWritten && `${faultAsWritten}` !== `${fault?.cell}`;
  return [
    convention && `Read: ${conventionText(convention)}; cells below are (row,column) from 0`,
    ...(fault ? [`Legal: no, ${faultText(fault)}`] : describeLegal(check)),
    renumbered && `In your output, that step is ${cellText(faultAsWritten)}`,
    legalIf && `Hint: it is legal if read ${conventionText(legalIf)}`,
    describeMatch(check, solver),
    twin && `Hint: it is exactly the path of --algorithm ${twin.solver} --order ${twin.order}`,
  ].filter((line) => typeof line === 'string');
}

function describeLegal({ steps, cost, cheapest, cheapestCost }: PathCheck): string[] {
  return [
    `Legal: yes, ${lengthText(steps ?? 0, cost ?? 0)}`,
    cheapest ? 'Cheapest: yes' : `Cheapest: no, the cheapest path costs ${costText(cheapestCost ?? 0)}`,
  ];
}

function describeMatch({ leaves, reason }: PathCheck, solver: string): string {
  if (reason) return `Same as ${solver}: no, it finds no path: ${noPathText[reason]}`;
  if (!leaves) return `Same as ${solver}: yes`;
  const [yours, its] = [leaves.cell, leaves.expected].map((cell) => (cell ? `is at ${cellText(cell)}` : 'has ended'));
  return `Same as ${solver}: no, at step ${leaves.at} yours ${yours} and ${solver} ${its}`;
}
