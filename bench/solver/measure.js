export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));

/** The median milliseconds of some runs, and the last result. `reset` runs before each, untimed. */
export function time(runs, task, reset) {
  let result;
  const times = Array.from({ length: runs }, () => {
    reset?.();
    const began = performance.now();
    result = task();
    return performance.now() - began;
  });
  return { ms: median(times), result };
}

/** Times one search by a peer. A wrong cost is an error, or Infinity if the peer makes no promise for this maze. */
export function timePeer(runs, peer, loaded, maze, cost) {
  const { ms, result } = time(runs, () => loaded.solve(maze.start, maze.goals[0]), loaded.reset);
  const theirs = loaded.cost(result);
  if (theirs === null || cost === null ? theirs === cost : Math.abs(theirs - cost) < 1e-6) return ms;
  if (peer.isExact(maze)) throw new Error(`${peer.name} found a cost of ${theirs}, but ours is ${cost}`);
  return Infinity;
}
