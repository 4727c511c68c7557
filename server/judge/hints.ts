// One sentence on what is probably wrong, from the shrunk maze and from what all the mazes that failed have in common.
import { formatPath } from '../../shared/formats/path/path.ts';
import { type Cell, type Maze, WALL } from '../../shared/maze/maze.ts';
import { diagnose } from '../../shared/solvers/diagnose.ts';
import { search } from '../../shared/solvers/index.ts';
import { isSmall } from './cases.ts';
import { assumptions } from './inputs.ts';
import type { Failure, Judgement } from './judge.ts';
import type { Fault, Standard } from './verdict.ts';

interface Evidence extends Failure {
  /** Every maze that failed this way has the feature, and some maze that passed does not. */
  onlyIf(feature: (maze: Maze) => boolean): boolean;
  /** A maze that has a path was solved. */
  everRight: boolean;
  /** Each maze that failed this way is larger than the mazes that are drawn to show a bug. */
  onlyLarge: boolean;
  standard: Standard;
}

const hasNoPath = (maze: Maze) => !assumptions.path(maze);
const hasWalledEnd = (maze: Maze) => !assumptions['open-ends'](maze);
const isOblong = (maze: Maze) => !assumptions.square(maze);
const isOneCell = (maze: Maze) => maze.cells.length === 1;
const isThin = ({ rows, cols }: Maze) => Math.min(rows, cols) === 1;
/** A path that only goes down and right has exactly this many cells. */
const mustTurnBack = (maze: Maze) => (search(maze).path?.length ?? 0) > maze.rows + maze.cols - 1;

const FORM = 'check that it reads the input as shown, or choose another form with --input or --wall';
const FIXED_SIZE = 'an array or queue of fixed size may be too small; if the assignment caps the size, pass --max-size';
const SWAPPED = 'It fails only when the maze is not square: rows and columns are probably swapped somewhere.';
const ONE_CELL = 'It fails when the start is the goal: test for the goal before the first move.';
const UNVISITED = 'mark each cell as visited when it is first reached';

/** What any fault may come from. */
function byShape({ onlyIf, onlyLarge }: Evidence): string | false {
  if (onlyIf(isOneCell)) return ONE_CELL;
  if (onlyLarge) return `It fails only on larger mazes: ${FIXED_SIZE}.`;
  if (onlyIf(hasWalledEnd))
    return 'It fails only when the start or the goal is a wall: say then that there is no path.';
  if (onlyIf(isThin)) return 'It fails only on one row or one column: check the bounds before looking at a neighbour.';
  return onlyIf(isOblong) && SWAPPED;
}

function crash(evidence: Evidence): string {
  const { run, maze, onlyIf, everRight } = evidence;
  if (/RecursionError|StackOverflow|call stack size|stack overflow/i.test(run.errors)) {
    return maze.cells.length > 100
      ? 'The recursion is as deep as the path is long, which overflows the call stack: use a stack or queue of your own.'
      : `The recursion never ends: ${UNVISITED}.`;
  }
  if (!run.signal && !run.errors && run.output)
    return 'It printed something and then exited with an error code: return 0 from main.';
  if (!everRight && isOneCell(maze)) return `It crashes even on one open cell: ${FORM}.`;
  if (evidence.onlyLarge) return `It crashes only on larger mazes: the recursion may be too deep, or ${FIXED_SIZE}.`;
  return (
    byShape(evidence) ||
    (onlyIf(hasNoPath)
      ? 'It crashes when there is no path: it probably takes from an empty queue or stack, or walks back from a goal that it never reached.'
      : 'It probably reads outside the maze or past the end of a queue: check the bounds first, and mark cells as visited.')
  );
}

function endless({ maze, fault, everRight, onlyLarge, onlyIf }: Evidence): string {
  if (!everRight && isOneCell(maze)) return `It never ends, even on one open cell: ${FORM}.`;
  if (fault === 'endless-output')
    return 'A loop that prints never ends: the links back from the goal may form a circle, or cells are not marked as visited.';
  if (onlyLarge || !isSmall(maze))
    return 'It is too slow on larger mazes: mark a cell as visited when it joins the queue, and do not unmark it to try every path.';
  return onlyIf(hasNoPath) && hasNoPath(maze)
    ? `It never ends when there is no path: stop when the queue or stack is empty, and visit no cell twice.`
    : `It probably goes round in circles, or tries every path: ${UNVISITED}.`;
}

function missed(evidence: Evidence): string {
  if (!evidence.everRight) return `It never finds a path: ${FORM}.`;
  return (
    (evidence.onlyIf(mustTurnBack) && !evidence.onlyLarge
      ? 'The path here must go up or left: it probably does not try all four directions.'
      : byShape(evidence)) ||
    'It gives up too soon: a direction may be missing, a bound off by one, or it does not back out of a dead end.'
  );
}

function illegal(evidence: Evidence): string {
  const { maze, path = [], check, run, standard, everRight } = evidence;
  const { code, at = 0 } = check?.fault ?? {};
  const [before, cell]: (Cell | undefined)[] = [path[at - 1], path[at]];
  const [down, across] = [0, 1].map((axis) => (before && cell ? Math.abs(cell[axis] - before[axis]) : 0));
  if (standard.strict && diagnose(maze, run.output, { reread: 'legal' }).check.legal)
    return 'The path is right but for how it is written: print (row,column) from 0, from the start to the goal.';
  if (evidence.onlyLarge || evidence.onlyIf(isOneCell)) return byShape(evidence) || ONE_CELL;
  if (code === 'outside' && evidence.onlyIf(isOblong) && path.every(([row, col]) => maze.contains([col, row])))
    return SWAPPED;
  if (code === 'outside')
    return 'It steps off the edge: check all four bounds, since an index of -1 may wrap round to the far side.';
  if (code === 'wall') {
    if (at === 0) return 'It does not check whether the start is a wall, in which case there is no path.';
    if (!everRight) return `It walks through walls: ${FORM}.`;
    if (evidence.onlyIf(({ cells }) => cells[cells.length - 1] === WALL))
      return 'It tests for the goal before it tests for a wall, so it enters a goal that is a wall.';
    return byShape(evidence) || 'It walks through a wall: check that it tests the cell it moves to, as [row][column].';
  }
  if (code === 'jump' && path.length > 2) {
    if (down === 0 && across === 0) return 'It prints a cell twice.';
    const wraps =
      (across === maze.cols - 1 && across > 1 && down <= 1) || (down === maze.rows - 1 && down > 1 && across === 0);
    if (wraps && evidence.cases.some((one) => hasNoPath(one.maze)))
      return 'It wraps round an edge: check the row and the column against their bounds, not only the flat index.';
  }
  if (evidence.onlyIf(hasNoPath) && !(down === 1 && across === 1))
    return 'It prints a path where there is none: check that the goal was reached before printing.';
  if (code === 'jump') {
    return down === 1 && across === 1 && (path.length < maze.rows + maze.cols - 1 || hasNoPath(maze))
      ? 'It moves diagonally, but only up, down, left and right are allowed.'
      : 'It probably prints the cells that it visited, not the path: keep each cell’s parent, or drop dead ends when backing out.';
  }
  if (code === 'not-at-start' && cell && cell[0] + cell[1] !== 1 && !everRight)
    return 'This does not look like a path: print only the path on standard output, and the rest on standard error.';
  if (code === 'passes-goal') return 'It goes on after the goal: stop there, and print only the path.';
  return (
    byShape(evidence) ||
    (code === 'not-at-start'
      ? 'The path leaves out the start: the loop that walks back from the goal probably ends one cell early.'
      : 'The path stops before the goal: it probably leaves out the last cell, or takes the wrong cell for the goal.')
  );
}

function twinOf({ maze, path = [], standard }: Evidence) {
  return diagnose(maze, formatPath(path), { ...standard, reread: 'never' }).twin;
}

const hints: Record<Fault, (evidence: Evidence) => string> = {
  crash,
  hang: endless,
  'endless-output': endless,
  'missed-path': missed,
  'illegal-path': illegal,
  'no-answer': (evidence) =>
    evidence.onlyIf(hasNoPath) && evidence.everRight
      ? 'When there is no path it must say so, for example with "No path" or -1.'
      : (evidence.everRight && byShape(evidence)) ||
        'It must print one path on standard output, as cells such as (0,0) (0,1) or as moves such as RRD.',
  'not-cheapest': (evidence) =>
    twinOf(evidence)?.solver === 'dfs'
      ? 'This is the path of a depth-first search: take cells from the front of a queue, or pass --expect legal if any path will do.'
      : 'It probably takes the newest cell first, as from a stack, or overwrites a cell’s parent: take the oldest, and set each parent once.',
  'other-path': (evidence) => {
    const twin = twinOf(evidence);
    if (!twin)
      return 'It may mark cells as visited at another moment, or push all neighbours at once and so try them in reverse.';
    return `It probably tries the directions in another order: this is the path of --algorithm ${twin.solver} --order ${twin.order}.`;
  },
};

export function hintFor(failure: Failure, { passed }: Judgement, standard: Standard): string {
  const failed = [failure.maze, ...failure.cases.map(({ maze }) => maze)];
  const everRight = passed.some(({ maze }) => !isOneCell(maze) && !hasNoPath(maze));
  const onlyIf = (feature: (maze: Maze) => boolean) =>
    failed.every(feature) && passed.some(({ maze }) => !feature(maze));
  const onlyLarge = everRight && failed.every(({ rows, cols }) => Math.max(rows, cols) > 7);
  return hints[failure.fault]({ ...failure, onlyIf, everRight, onlyLarge, standard });
}
