import { packMaze } from '../encoding/pack.ts';
import type { Maze } from '../maze/maze.ts';
import { generatedMazes } from '../puzzles/make.ts';
import type { Difficulty } from '../puzzles/options.ts';
import type { Random } from '../random.ts';
import { type Draft, markItem } from './item.ts';

/** A new maze that makes a worthy item in this game. */
export function worthyMaze(game: Pick<Draft, 'mode' | 'solver'>, difficulty: Difficulty, random: Random): Maze {
  const mazes = generatedMazes(difficulty, random);
  for (;;) {
    const maze: Maze = mazes.next().value;
    if (!markItem({ ...game, title: '', maze: packMaze(maze) }).flaw) return maze;
  }
}
