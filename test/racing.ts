import { bestDetour, solve } from '../shared/index.ts';

/** What a racer who is always right submits. */
export function rightAnswer({ maze, mode, solver, order, walls }) {
  return mode === 'detour'
    ? bestDetour(maze, walls).walls
    : solve(maze, { algorithm: solver ?? 'shortest', order }).path;
}
