// A thousand people take one challenge of 20 rounds.
import { createRoom, joinChallenge, joinRoom } from '../../dist/node/client.js';
import { solve } from '../../dist/node/index.js';
import { launchOurs, using } from '../rooms/launch.js';
import { rowsOf } from '../rows.js';
import { median, percentile } from '../solver/measure.js';

const row = rowsOf('features');
const [PEOPLE, ROUNDS] = [1000, 20];
/** This many are waiting for a reply at any moment. A thousand people who take 20 s a round send far less. */
const AT_ONCE = 2;
const SOLVERS = ['shortest', 'dfs', 'bfs', 'greedy'];

async function timed(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

async function play(link, person, verdicts) {
  const attempt = await joinChallenge(link, { name: `Rat ${person}` });
  for (let round = await attempt.next(); round; round = await attempt.next()) {
    const { path } = solve(round.maze, { algorithm: SOLVERS[(person + round.round) % SOLVERS.length] });
    // Some stop short, each somewhere else, so that the report has many different answers.
    const cells = round.question.walls ? [] : path.slice(0, person % 5 === 0 ? 1 + (person % path.length) : undefined);
    verdicts.push(await timed(() => attempt.submit(cells)));
  }
}

export function largeChallenge() {
  return using(launchOurs({ env: { RATRACE_ADDRESS_REQUESTS_PER_MINUTE: '1000000' } }), async ({ origin }) => {
    const links = await createRoom(origin);
    const host = await joinRoom(links.host);
    const join = async () =>
      median(await Promise.all([0, 1, 2].map(() => timed(async () => (await joinRoom(links.watch)).close()))));
    const before = await join().then(join);
    let made;
    const making = await timed(async () => {
      made = await host.createChallenge({ rounds: ROUNDS, seconds: null });
    });
    const verdicts = [];
    let next = 0;
    const player = async () => {
      while (next < PEOPLE) await play(made.link, next++, verdicts);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, player));
    const report = await timed(async () => (await host.report(made.id)).rounds.map(({ answers }) => answers));
    const [p99, after] = [percentile(verdicts, 0.99), await join()];
    host.close();
    return [
      row(`Making a challenge of ${ROUNDS} rounds`, 'ms', making),
      row('A verdict in a challenge of 1,000, p99', 'ms', p99, undefined, undefined, ['under 20 ms', p99 < 20]),
      row('Its report', 'ms', report, undefined, undefined, ['within 500 ms', report < 500]),
      row('Joining its room', 'ms', after, before, 'before the challenge'),
    ];
  });
}
