import { type Edit, writeEdit } from '../encoding/spans.ts';
import { type Maze, WALL } from '../maze/maze.ts';
import type { RoomSettings } from '../protocol.ts';

export const countWalls = ({ cells }: Maze) => cells.reduce((count, cell) => count + Number(cell === WALL), 0);

/** Whether a change would take a group's maze past its budget. One that is over a lowered budget may still lose walls. */
export function breaksBudget({ group }: RoomSettings, maze: Maze, next: () => Maze): boolean {
  return typeof group?.walls === 'number' && countWalls(next()) > Math.max(group.walls, countWalls(maze));
}

export function paintBreaksBudget(settings: RoomSettings, maze: Maze, edit: Edit): boolean {
  return breaksBudget(settings, maze, () => {
    const next = maze.clone();
    writeEdit(next.cells, edit);
    return next;
  });
}
