import { type Edit, writeEdit } from '../../../shared/encoding/spans.ts';
import { Maze } from '../../../shared/maze/maze.ts';
import { coveredCells, paintOn } from '../../../shared/room/edits.ts';
import type { Saved } from '../outbox/outbox.ts';

/** Refused paints on a copy of `under`, or on a blank maze of their own size if that differs. Null if there are none. */
export function withRefused(strokes: Saved[], under?: Maze): Maze | null {
  const [rows, cols] = strokes[strokes.length - 1]?.size ?? [];
  if (!rows || !cols) return null;
  const maze = under?.rows === rows && under.cols === cols ? under.clone() : new Maze(rows, cols);
  for (const edit of refusedEdits(strokes, maze)) writeEdit(maze.cells, edit);
  return maze;
}

/** What refused paints write on this maze. The caller writes each before it takes the next, since a fill depends on them. */
export function* refusedEdits(strokes: Saved[], maze: Maze): Generator<Edit> {
  for (const { command, size } of strokes) {
    if (command.type === 'paint' && size) yield coveredCells(maze, paintOn(maze, command, size[1]));
  }
}
