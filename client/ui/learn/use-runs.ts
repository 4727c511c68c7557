import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { Position } from '../../../shared/protocol.ts';
import type { SolverName } from '../../../shared/solvers/names.ts';
import type { Room } from '../../sdk/index.ts';
import { useMazeVersion } from '../room/use-room.ts';
import { inBackground } from './background.ts';
import type { Player } from './player.ts';
import { Run } from './run.ts';
import { judge } from './verdict.ts';

/** Up to this many cells, a search is recorded within a frame or so. A larger maze goes to a worker. */
const QUICK_CELLS = 64 * 64;
/** A larger maze is searched again only when its edits have rested this long. */
const REST_MS = 500;

/**
 * A copy of the room's maze that keeps up with its edits, so that everyone in a presentation sees the same search.
 * For someone partway through a search of their own it stays as it was, and `catchUp` is offered.
 */
export function useStudiedMaze(room: Room, player: Player): { maze: Maze; catchUp?: () => void } {
  const version = useMazeVersion(room);
  const [maze, setMaze] = useState(() => room.maze.clone());
  const differs = useMemo(() => !maze.equals(room.maze), [maze, version]);
  const held = player.engrossed.value;
  const catchUp = () => setMaze(room.maze.clone());

  useLayoutEffect(() => {
    if (!differs || held) return;
    if (room.maze.cells.length <= QUICK_CELLS) return catchUp();
    const timer = setTimeout(catchUp, REST_MS);
    return () => clearTimeout(timer);
  }, [version, differs, held]);
  return { maze, catchUp: differs && held ? catchUp : undefined };
}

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
