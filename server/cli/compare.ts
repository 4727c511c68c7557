// `ratrace solve --compare`.
import type { Reading } from '../../shared/formats/index.ts';
import { type Comparison, compare } from '../../shared/solvers/compare.ts';
import { solverNames } from '../../shared/solvers/names.ts';
import { EXIT_NO } from './exit.ts';
import type { SolveFlags } from './options.ts';
import { costText, describeReading, noPathText, print } from './wording.ts';

export function printComparison(reading: Reading, flags: SolveFlags): void {
  const names = Array.isArray(flags.compare) ? flags.compare : solverNames;
  const results = compare(reading.maze, names, () => performance.now(), flags);
  if (results.every(({ reason }) => reason)) process.exitCode = EXIT_NO;
  const shown = flags.time ? results : results.map(({ milliseconds: _, ...result }) => result);
  print(flags.json ? [JSON.stringify(shown)] : [...describeReading(reading), ...describe(results, flags)]);
}

function describe(results: Comparison[], flags: SolveFlags): string[] {
  const table = [
    ['Solver', 'Visited', 'Largest frontier', 'Steps', 'Cost', 'Time (ms)'],
    ...results.map(({ algorithm, visited, largestFrontier, steps, cost, milliseconds }) => [
      algorithm,
      `${visited}`,
      `${largestFrontier}`,
      `${steps ?? '-'}`,
      cost === null ? '-' : costText(cost),
      milliseconds.toFixed(3),
    ]),
  ].map((row) => (flags.time ? row : row.slice(0, -1)));
  const notes = results.flatMap(({ algorithm, reason }) => (reason ? [`${algorithm}: ${noPathText[reason]}`] : []));
  return [...aligned(table), ...notes];
}

/** Names to the left, and numbers to the right. */
function aligned(table: string[][]): string[] {
  const widths = table[0].map((_, col) => Math.max(...table.map((row) => row[col].length)));
  return table.map((row) =>
    row.map((text, col) => (col ? text.padStart(widths[col]) : text.padEnd(widths[0]))).join('  '),
  );
}
