import { type Found, type Listener, noPath, type Task } from '../solver.ts';
import { descend } from './descend.ts';
import { AMPLE } from './labels.ts';
import { Potential } from './potential.ts';
import { Scratch } from './scratch.ts';

/** The cheapest path that takes the earliest direction at each step: A* from the goals, then a walk down its costs. */
export function shortest(task: Task): Found {
  const scratch = Scratch.for(task.maze);
  return findPath(task, new Potential(task, scratch.labels(task.maze, true), scratch.deadEnds()), scratch);
}

/** Takes a new potential, and grows it if that is needed. */
export function findPath(task: Task, potential: Potential, scratch: Scratch): Found {
  const { maze, start, goals, listen } = task;
  // In open country some path is as cheap as the estimate, and the walk alone finds it. A trace is for seeing the sweep.
  const direct = !listen && descend(task, potential, scratch, potential.of(start), (maze.rows + maze.cols) >> 3);
  if (direct) return direct;

  potential.grow(goals, listen && withoutRepeats(listen));
  const total = potential.of(start);
  return total === Infinity ? noPath('unreachable') : (descend(task, potential, scratch, total, AMPLE) as Found);
}

/** A sweep improves a cell by queueing it again, and the older entry then comes up to no effect. */
function withoutRepeats(listen: Listener): Listener {
  const waiting = new Set<number>();
  return (event, cell, ...facts) => {
    if (event === 'add') {
      listen(waiting.has(cell) ? 'improve' : 'add', cell, ...facts);
      waiting.add(cell);
    } else if (waiting.delete(cell)) {
      listen(event, cell, ...facts);
    }
  };
}
