import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { Position } from '../../../shared/protocol.ts';
import type { SolverName } from '../../../shared/solvers/names.ts';
import { inBackground } from './background.ts';
import { Run } from './run.ts';
import { judge } from './verdict.ts';

/** Up to this many cells, a search is recorded within a frame or so. A larger maze goes to a worker. */
export const QUICK_CELLS = 64 * 64;

/** A run for each solver. In a large maze they come one at a time, and until then are undefined. */
export function useRuns(maze: Maze, { solvers, order }: Pick<Position, 'solvers' | 'order'>): (Run | undefined)[] {
  const runs = useMemo(() => new Map<string, Run>(), [maze, order]);
  const [, render] = useState({});
  for (const name of runs.keys()) if (!solvers.some((solver) => solver === name)) runs.delete(name);
  const missing = solvers.filter((solver) => !runs.has(solver));
  if (maze.cells.length <= QUICK_CELLS)
    for (const solver of missing.splice(0)) runs.set(solver, new Run(maze, solver, order));

  const [next] = missing;
  useEffect(() => {
    if (!next) return;
    return inBackground('record', maze, [next, order, solvers.length > 1], (packed) => {
      runs.set(next, Run.unpack(maze, packed));
      render({});
    });
  }, [runs, next]);
  return solvers.map((solver) => runs.get(solver));
}

/** The verdict on a pasted path. In a large maze it is undefined until it comes. */
export function useVerdict(maze: Maze, text: string, solver: SolverName, order: string | null) {
  const [, render] = useState({});
  const isQuick = maze.cells.length <= QUICK_CELLS || text.trim() === '';
  const latest = useMemo(
    () => ({ verdict: isQuick ? judge(maze, text, solver, order) : undefined }),
    [maze, text, solver, order],
  );
  useEffect(() => {
    if (isQuick) return;
    return inBackground('judge', maze, [text, solver, order], (verdict) => {
      latest.verdict = verdict ?? judge(maze, text, solver, order);
      render({});
    });
  }, [latest]);
  return latest.verdict;
}
