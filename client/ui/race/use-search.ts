import { useMemo } from 'preact/hooks';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { RatSolver } from '../../../shared/puzzles/options.ts';
import { CellImage } from '../../board/cell-image.ts';
import type { Layer } from '../../board/scene.ts';
import { drawMarks } from '../learn/marks.ts';
import { Run } from '../learn/run.ts';

/** A solver's search as Learn draws it, at `progress` from 0 to 1. The last fifth traces the path back. */
export function useSearch(maze: Maze, solver: RatSolver | null, progress: number) {
  const parts = useMemo(() => solver && { run: new Run(maze, solver, null), image: new CellImage() }, [maze, solver]);
  if (!parts) return null;
  const { run, image } = parts;
  const { searchLength, length } = run.trace;
  const retracing = Math.max(0, progress * 5 - 4);
  const position = Math.round(Math.min(1, progress * 1.25) * searchLength + retracing * (length - searchLength));
  if (position !== run.replay.position) {
    run.replay.seek(position);
    image.changed();
  }
  const marks: Layer = (scene) => drawMarks(scene, run.replay, image);
  return { marks, path: run.retraced, rat: progress < 1 ? maze.cellAt(run.rat) : undefined };
}
