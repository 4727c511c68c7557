// Which kinds of work have threads of their own. A running job cannot be interrupted, except by the operating system
// for another thread. So work that must not wait for some other work is given another thread.

interface Lane {
  /** Sizes of job, in cells. Each has a thread, as do the larger jobs, so no small job waits behind a large one. */
  upTo: number[];
  /** The Unix nice value of the thread for the smallest jobs. Each later thread runs lower still. */
  niceness: number;
  /** The smallest jobs are as quick as those of `mazes`, so they share that thread. Another would take some 15 MB. */
  sharesSmallest?: true;
}

/** Work on the whole of a larger maze would hold up the main thread. */
const SMALL_CELLS = 100_000;
const MAZE_SIZES = [SMALL_CELLS, 400_000, 1_600_000, 6_400_000];
/** A generated board's par takes milliseconds, and a larger, drawn one's a second. */
const PAR_SIZES = [19 * 19];
const NICENESS_PER_SIZE = 6;

export const lanes = {
  /** One pass over a maze: generating, reading an upload, packing, unpacking and writing a version. */
  mazes: { upTo: MAZE_SIZES, niceness: 0 },
  /** Making, marking and reporting on puzzles, which solves each maze dozens of times. The size is of all the rounds. */
  puzzles: { upTo: [1600, 6400, 25_600, 102_400], niceness: 0, sharesSmallest: true },
  /** The search for a round's par, which is too slow to share a thread with the jobs that start a race. */
  racePars: { upTo: PAR_SIZES, niceness: 6 },
  /** A challenge asks for all its pars at once, and must not hold up the reveal of a race. */
  challengePars: { upTo: PAR_SIZES, niceness: 6 },
  /** Rooms' paths by `shortest`, which only repairs its path after an edit. */
  repairs: { upTo: MAZE_SIZES, niceness: 0 },
  /** Rooms' paths by the other solvers, which search afresh after each edit. */
  searches: { upTo: MAZE_SIZES, niceness: 0 },
} satisfies Record<string, Lane>;

export type LaneName = keyof typeof lanes;
export type Size = { rows: number; cols: number };

export const isLarge = ({ rows, cols }: Size): boolean => rows * cols > SMALL_CELLS;

/** The thread of a lane that takes a job of this many cells. */
export function threadFor(lane: LaneName, cells: number): { name: string; niceness: number } {
  const { upTo, niceness, sharesSmallest }: Lane = lanes[lane];
  const size = upTo.filter((most) => cells > most).length;
  if (size === 0 && sharesSmallest) return threadFor('mazes', cells);
  return { name: `${lane} ${size}`, niceness: niceness + size * NICENESS_PER_SIZE };
}
