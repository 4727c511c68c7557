import { useMemo } from 'preact/hooks';
import { packMaze } from '../../../shared/encoding/pack.ts';
import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import { unpackPath } from '../../../shared/encoding/packed-path.ts';
import { parOf } from '../../../shared/play/grade.ts';
import { revealOf } from '../../../shared/play/reveal.ts';
import { introOf, type Puzzle } from '../../../shared/puzzles/puzzle.ts';
import { puzzlesOfSet } from '../../../shared/set/item.ts';
import type { SetItem } from '../../sdk/index.ts';
import { Print } from '../files/print.tsx';
import type { Exercise } from '../files/sheets.tsx';
import { gameOf } from '../puzzles/games.ts';

/** Prints the very puzzles that a race on the set would play. */
export function PrintSet({ title, items }: { title: string; items: SetItem[] }) {
  const exercises = useMemo(
    () => puzzlesOfSet(items.map((item) => ({ ...item, maze: packMaze(item.maze) }))).map(exerciseOf),
    [items],
  );
  return <Print title={title} exercises={exercises} />;
}

function exerciseOf(puzzle: Puzzle): Exercise {
  const maze = unpackMaze(puzzle.maze);
  const game = gameOf(puzzle.mode);
  const cellsAt = (indices: Iterable<number>) => Array.from(indices, (cell) => maze.cellAt(cell));
  const answer = () => {
    puzzle.par ??= parOf(puzzle);
    const { answer, cost, walls } = revealOf(puzzle);
    return { path: cellsAt(unpackPath(answer, maze.cols)), cost, crosses: walls && cellsAt(walls) };
  };
  const intro = introOf(puzzle);
  const task = game.task(intro);
  // A puzzle that names a solver asks for that solver's path, whatever it costs.
  const ignoresCost = intro.solver !== null;
  return { maze, title: puzzle.title, task, answer, ignoresCost, ...game.onPaper?.({ question: puzzle, maze }) };
}
