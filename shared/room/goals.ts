// A drawing's goals have ids, so that a layer can name its goal whatever becomes of the others. Clients never see the
// ids. A command names its goal by the cell on which its sender saw it, and this file finds which goal that was.
import type { RoomErrorCode } from '../errors.ts';
import { type Cell, type Maze, sameCell } from '../maze/maze.ts';
import type { CommandOf } from '../protocol.ts';
import { cellAfterResize, type MarkCommand, mark, type Resize } from './edits.ts';

export interface Goal {
  id: number;
  cell: Cell;
}

/** Puts a goal on a cell, adding it if it is not there. With no cell, removes it. */
export interface Placement {
  id: number;
  cell: Cell | null;
}

/** What it takes to follow a goal that moves while commands for it are on their way. */
export interface GoalTracks {
  /** The id of the next goal to be added. */
  next: number;
  /** The cells that goals have left lately, oldest first. */
  left: Goal[];
  /** For each person, the goal that they last moved, in which stroke, and the cell that they asked for. */
  held: Record<number, Goal & { stroke: number }>;
}

export interface Tracked {
  maze: Maze;
  /** `maze.goals` with their ids. */
  goals: Goal[];
  tracks: GoalTracks;
}

const MOST_LEFT = 256;

export const numbered = (cells: Cell[]): Goal[] => cells.map((cell, id) => ({ id, cell }));

export const newTracks = (next: number): GoalTracks => ({ next, left: [], held: {} });

/** The goals of `some` that are on none of these cells. */
export function notOn<Some extends { cell: Cell }>(some: Some[], cells: Cell[]): Some[] {
  const taken = new Set(cells.map(String));
  return some.filter(({ cell }) => !taken.has(String(cell)));
}

export const cellsOf = (goals: Goal[]): Cell[] => goals.map(({ cell }) => cell);

export function placed(goals: Goal[], { id, cell }: Placement): Goal[] {
  if (!cell) return goals.filter((goal) => goal.id !== id);
  if (!goals.some((goal) => goal.id === id)) return [...goals, { id, cell }];
  return goals.map((goal) => (goal.id === id ? { id, cell } : goal));
}

/** What one command did, if it left goals on `cells`. A goal that it added gets `newId`. */
export function placementOf(goals: Goal[], cells: Cell[], newId: number): Placement | undefined {
  const [gone] = notOn(goals, cells);
  const [come] = notOn(numbered(cells), cellsOf(goals));
  return (gone || come) && { id: gone?.id ?? newId, cell: come?.cell ?? null };
}

/** The goals of `after`, which is `before` resized. Of goals that met on one cell, the first is left. */
export function goalsAfterResize(goals: Goal[], before: Maze, after: Maze, resize: Resize): Goal[] {
  const ids = new Map<string, number>();
  for (const { id, cell } of goals) {
    const key = String(cellAfterResize(before, cell, resize));
    if (!ids.has(key)) ids.set(key, id);
  }
  return after.goals.flatMap((cell) => {
    // A goal that is elsewhere has made way for the start.
    const id = ids.get(String(cell)) ?? ids.get(String(after.start));
    return id === undefined ? [] : [{ id, cell }];
  });
}

export function setGoals(drawing: Omit<Tracked, 'maze'>, goals: Goal[]): void {
  const { tracks } = drawing;
  const left = notOn(drawing.goals, cellsOf(goals));
  if (left.length > 0) tracks.left = [...notOn(tracks.left, cellsOf(left)), ...left].slice(-MOST_LEFT);
  drawing.goals = goals;
}

/** Notes which goal a person is moving, and gives its place in the list: -1 if it has been removed. */
export function takeHold({ goals, tracks }: Tracked, command: CommandOf<'moveGoal'>, person: number): number {
  const { from, index = 0, cell, stroke } = command;
  if (!from) return index;
  const isThere = (goal: Goal) => sameCell(goal.cell, from);
  const held = tracks.held[person];
  // A drag keeps its goal even if its last step was blocked by another goal, which is then the one on `from`.
  const dragged = stroke !== 0 && held?.stroke === stroke && isThere(held) ? held : undefined;
  const only = goals.length === 1 ? goals[0] : undefined;
  const goal = dragged ?? goals.find(isThere) ?? tracks.left.find(isThere) ?? only;
  if (goal) tracks.held[person] = { id: goal.id, cell, stroke };
  return goals.findIndex(({ id }) => id === goal?.id);
}

/** As `mark`, and gives what the command did to a goal, if anything. */
export function markTracked(
  drawing: Tracked,
  command: MarkCommand,
  person: number,
): RoomErrorCode | Placement | undefined {
  const { maze, tracks } = drawing;
  const aimed =
    command.type === 'moveGoal' ? { ...command, from: undefined, index: takeHold(drawing, command, person) } : command;
  const refusal = mark(maze, aimed);
  if (refusal) return refusal;
  const placement = placementOf(drawing.goals, maze.goals, tracks.next);
  if (placement?.id === tracks.next) tracks.next++;
  if (placement) setGoals(drawing, placed(drawing.goals, placement));
  return placement;
}
