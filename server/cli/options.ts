// Options that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type ReadOptions, writeFormats } from '../../shared/formats/index.ts';
import { type Legend, parseLegend } from '../../shared/formats/text/legend.ts';
import type { Cell } from '../../shared/maze/maze.ts';
import type { SolveOptions } from '../../shared/solvers/index.ts';
import { type SolverName, solverFacts, solverNames } from '../../shared/solvers/names.ts';
import { parseOrder } from '../../shared/solvers/order.ts';

export interface SolveFlags extends ReadOptions, SolveOptions {
  json?: boolean;
  time?: boolean;
  draw?: boolean;
  output?: string;
  blocks?: boolean;
  compare?: true | SolverName[];
  map?: string;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export function numberBetween(min: number, max: number, noun = 'number'): (text: string) => number {
  return (text) => {
    if (text.trim() && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a ${noun} from ${min} to ${max}.`);
  };
}

export function either(first: number, second: number): (text: string) => number {
  return (text) => {
    if (text === `${first}` || text === `${second}`) return Number(text);
    throw new InvalidArgumentError(`Expected ${first} or ${second}.`);
  };
}

function cell(text: string): Cell {
  const match = /^[([]?\s*(\d+)\s*[, ]\s*(\d+)\s*[)\]]?$/.exec(text.normalize('NFKC').trim());
  if (!match) throw new InvalidArgumentError('Expected a row and a column, counted from 0, such as 2,5.');
  return [Number(match[1]), Number(match[2])];
}

function legend(entry: string, earlier?: Legend): Legend {
  try {
    return parseLegend([entry], earlier);
  } catch (error) {
    throw new InvalidArgumentError(`Not a legend: ${(error as Error).message}.`);
  }
}

/** These parse to the library's `ReadOptions`. */
export function addReadOptions(command: Command): Command {
  return command
    .option('--moves <4|8>', 'whether a path may go diagonally (default: as the file says, or 4)', either(4, 8))
    .option('--from <R,C>', 'the start, as row,column from 0', cell)
    .option('--to <R,C>', 'the goal; repeat it for several', (text, goals: Cell[] = []) => [...goals, cell(text)])
    .option(
      '--legend <role=symbol>',
      'what a symbol is: wall, open, start, goal or cost; repeat it for several',
      legend,
    )
    .option('--wall <0|1>', 'which digit is a wall in a file of 0 and 1 (default: 1)', either(0, 1));
}

/** These parse to the library's `SolveOptions`. */
export function addSolverOptions(command: Command): Command {
  return command
    .addOption(new Option('-a, --algorithm <name>', 'the solver').choices(solverNames).default('shortest'))
    .option('--order <directions>', 'the order in which bfs and dfs try moves, such as RDLU', parseOrder);
}

export function warnOfUnusedOrder({ algorithm = 'shortest', order }: SolveOptions): void {
  if (order && !solverFacts[algorithm].defaultOrder) {
    console.error(`warning: --order has no effect on ${algorithm}; add --algorithm bfs or --algorithm dfs`);
  }
}

export function blocksOption(): Option {
  return new Option('--blocks', 'in a picture of a corridor maze, draw walls as squares, not as thin lines');
}

export function formatOption(): Option {
  return new Option('--format <name>', "the format to write (default: by the file's ending)").choices(writeFormats);
}
