export const mazeSources = ['generated', 'room', 'remix', 'set'] as const;
export const difficulties = ['easy', 'medium', 'hard'] as const;
export const ratSolvers = ['dfs', 'bfs'] as const;
/** The solvers that a lone player's rivals play by. The first has the id -1, the second -2, and so on. */
export const rivalSolvers = ['bfs', 'greedy', 'dfs'] as const;

export type Difficulty = (typeof difficulties)[number];
export type RatSolver = (typeof ratSolvers)[number];
