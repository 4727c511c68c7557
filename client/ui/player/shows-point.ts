import type { Position } from '../../../shared/protocol.ts';
import { solve } from '../../../shared/solvers/index.ts';
import type { Lesson } from './lessons.ts';

/** Whether these solvers, in this direction order, bear out a lesson's point and the figures in it. */
export function showsPoint(lesson: Lesson, { solvers, order }: Pick<Position, 'solvers' | 'order'>): boolean {
  return (
    lesson.solvers.some((solver) => solvers.includes(solver)) &&
    lesson.solvers.every((algorithm) => {
      const [usual, now] = [undefined, order ?? undefined].map((one) => solve(lesson.maze, { algorithm, order: one }));
      return usual.steps === now.steps && usual.cost === now.cost;
    })
  );
}
