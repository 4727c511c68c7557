import type { Maze } from '../../../shared/maze/maze.ts';
import type { Race, Room } from '../../sdk/index.ts';
import { Answer } from '../puzzles/answer.ts';
import type { Posed } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';

/** A race whose maze is shown. */
export type OpenRace = Race & Posed;

const answers = new WeakMap<Maze, Answer>();

/** The same answer for the whole round, even after a visit to Draw or Learn. */
export function answerTo(room: Room, { mode, maze, mine }: OpenRace): Answer {
  const answer = answers.get(maze) ?? new Answer(gameOf(mode), maze, room, mine?.cells);
  answers.set(maze, answer);
  return answer;
}

/** The submitted answer, which may come from another tab, or else the answer so far. */
export function cellsOf(answer: Answer, { mine }: Race): number[] {
  return mine?.submitted ? mine.cells.map((cell) => answer.maze.indexOf(cell)) : answer.cells.value;
}
