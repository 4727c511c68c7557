export const mazeSources = ['generated', 'room', 'remix'] as const;
export const difficulties = ['easy', 'medium', 'hard'] as const;
export const ratSolvers = ['dfs', 'bfs'] as const;

export type Difficulty = (typeof difficulties)[number];
export type RatSolver = (typeof ratSolvers)[number];
