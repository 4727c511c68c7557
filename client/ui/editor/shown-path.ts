import type { Room, Solution } from '../../sdk/index.ts';
import { useMazeVersion, useRoom } from '../room/use-room.ts';

/** A larger maze's first solve would not fit in an animation frame. */
const MOST_CELLS = 300_000;
/** The share of an animation frame that predicting may take, on average. */
const BUDGET_MS = 8;

/** What predicting has cost lately on this device, for one maze and solver. */
let spent = { on: '', ms: 0 };

/** The path to show: the predicted one where that is quick enough, and otherwise the server's, which may lag. */
export function useShownPath(room: Room): Solution | null {
  useMazeVersion(room);
  const [solution, { solver }] = useRoom(room, () => [room.solution, room.settings]);
  const on = `${room.mazeId} ${solver}`;
  if (spent.on !== on) spent = { on, ms: 0 };
  if (solution?.lagging === false || room.maze.cells.length > MOST_CELLS) return solution;
  if (spent.ms > BUDGET_MS) {
    // It is tried again after a while, so that one slow moment does not end it.
    spent.ms *= 0.99;
    return solution;
  }
  const began = performance.now();
  const { prediction } = room;
  spent.ms += (performance.now() - began - spent.ms) / 8;
  return prediction && { ...prediction, ms: solution?.ms ?? prediction.ms };
}
