// Words about mazes and boards that every mode needs.
import type { Cell } from '../../shared/maze/maze.ts';
import type { NoPathReason, SolverName } from '../../shared/solvers/names.ts';
import { counted, number, translated } from './language.ts';

export const solverTitles = translated<Record<SolverName, string>>(
  {
    shortest: 'Cheapest path',
    bfs: 'Breadth-first (BFS)',
    dfs: 'Depth-first (DFS)',
    dijkstra: 'Dijkstra',
    astar: 'A*',
    greedy: 'Greedy best-first',
    bidirectional: 'Bidirectional',
    jps: 'Jump point search',
    'wall-follower': 'Wall follower',
  },
  {
    shortest: '最优路线',
    bfs: '广度优先（BFS）',
    dfs: '深度优先（DFS）',
    dijkstra: 'Dijkstra 算法',
    astar: 'A* 算法',
    greedy: '贪心最佳优先',
    bidirectional: '双向搜索',
    jps: '跳点搜索',
    'wall-follower': '沿墙走',
  },
);

/** A headline and its cause. A solver that gave up has not shown that there is no path. */
export const noPath = translated<Record<NoPathReason, [headline: string, cause: string]>>(
  {
    'start-is-wall': ['No path', 'The rat is on a wall.'],
    'goal-is-wall': ['No path', 'The cheese is on a wall.'],
    unreachable: ['No path', 'Only shaded cells are in reach.'],
    'gave-up': ['Gave up', 'It went in a circle. Try another solver.'],
    'needs-equal-costs': ['Does not apply', 'This solver needs a maze with no mud.'],
  },
  {
    'start-is-wall': ['路线不存在', '起点在墙上。'],
    'goal-is-wall': ['路线不存在', '终点在墙上。'],
    unreachable: ['路线不存在', '老鼠只能到达阴影区域。'],
    'gave-up': ['已放弃', '它一直在绕圈，换个算法试试。'],
    'needs-equal-costs': ['不适用', '这个算法只能用于没有泥地的迷宫。'],
  },
);

export const mazeWords = translated(
  {
    maze: (rows: number, cols: number) => `Maze, ${counted(rows, 'row')} by ${counted(cols, 'column')}`,
    cell: ([row, col]: Cell, what: string[]) => `Row ${row}, column ${col}: ${what.join(', ')}`,
    wall: 'wall',
    open: 'open',
    mud: (cost: number) => `mud of cost ${cost}`,
    start: 'start',
    goal: 'goal',
    onPath: 'on the path',
    steps: (steps: number) => counted(steps, 'step'),
    cost: (cost: number) => `cost ${number(cost)}`,
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit to window',
    difficulty: 'Difficulty',
    difficulties: { any: 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  },
  {
    maze: (rows, cols) => `迷宫，${rows} 行 ${cols} 列`,
    cell: ([row, col], what) => `第 ${row} 行，第 ${col} 列：${what.join('，')}`,
    wall: '墙',
    open: '空地',
    mud: (cost) => `代价为 ${cost} 的泥地`,
    start: '起点',
    goal: '终点',
    onPath: '在路线上',
    steps: (steps) => `${number(steps)} 步`,
    cost: (cost) => `代价 ${number(cost)}`,
    zoomIn: '放大',
    zoomOut: '缩小',
    fit: '适应窗口',
    difficulty: '难度',
    difficulties: { any: '不限', easy: '简单', medium: '中等', hard: '困难' },
  },
);
