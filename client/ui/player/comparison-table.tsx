import { useEffect, useState } from 'preact/hooks';
import type { Comparison } from '../../../shared/solvers/compare.ts';
import type { SolverName } from '../../../shared/solvers/names.ts';
import { number } from '../../i18n/language.ts';
import { shortTitles, learnWords as t } from '../../i18n/learn.ts';
import type { Run } from './run.ts';

const COLUMNS = ['visited', 'largestFrontier', 'steps', 'cost', 'milliseconds'] as const;

/** The figures of each whole search. The least in a column is marked. */
export function ComparisonTable({ solvers, runs }: { solvers: SolverName[]; runs: Run[] }) {
  // Timing solves again, so the rows come one task at a time.
  const [rows, setRows] = useState(new Map<Run, Comparison>());
  const untimed = runs.find((run) => !rows.has(run));
  useEffect(() => {
    if (!untimed) return;
    const timed = runs.filter((run) => run === untimed || rows.has(run));
    setRows(new Map(timed.map((run) => [run, run.summary])));
  }, [untimed]);

  const arrivals = runs.flatMap((run) => rows.get(run) ?? []).filter(({ reason }) => !reason);
  const figure = (row: Comparison | undefined, column: (typeof COLUMNS)[number]) => {
    const value = row?.[column];
    if (typeof value !== 'number') return '…';
    // A browser's clock is too coarse to say more of a small maze, or to rank by.
    if (column === 'milliseconds') return value < 0.1 ? '< 0.1' : value.toFixed(1);
    const all = arrivals.map((other) => other[column] as number);
    const isBest = !row?.reason && value === Math.min(...all) && value < Math.max(...all);
    return isBest ? <strong title={t.least}>{number(value)}</strong> : number(value);
  };
  return (
    <table class="comparison tile" aria-label={t.compare}>
      <thead>
        <tr>
          <th scope="col">{t.solver}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t.columns[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {solvers.map((solver, place) => {
          const row = rows.get(runs[place]);
          const cell = (column: (typeof COLUMNS)[number]) => <td key={column}>{figure(row, column)}</td>;
          return (
            <tr key={place}>
              <th scope="row">{shortTitles[solver]}</th>
              {COLUMNS.slice(0, 2).map(cell)}
              {row?.reason ? (
                <td colSpan={2} class="muted">
                  {t.reasons[row.reason]}
                </td>
              ) : (
                COLUMNS.slice(2, 4).map(cell)
              )}
              {cell('milliseconds')}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
