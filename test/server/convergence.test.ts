import { expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { below, seededRandom } from '../../shared/random.ts';
import { describeEachDatabase } from '../databases.ts';
import { enter, serve, via } from '../harness.ts';
import { proxyTo } from '../proxy.ts';
import { referencePath } from '../reference.ts';

const SIDE = 14;
const CLIENTS = 12;
const STEPS = 60;

describeEachDatabase('many clients on a network that loses messages', (newDatabase) => {
  test.each([1, 2, 3])("end with the same maze and the reference solver's path (seed %i)", async (seed) => {
    const database = await newDatabase();
    const servers = await Promise.all((database.startsWith('postgres') ? [1, 2] : [1]).map(() => serve({ database })));
    const proxy = await proxyTo(...servers);
    const links = await createRoom(servers[0].origin, { rows: SIDE, cols: SIDE });
    const rooms = await Promise.all(Array.from({ length: CLIENTS }, () => enter(via(links.play, proxy))));

    // Cutting on the way up loses a command. Cutting on the way down loses its confirmation, so it is sent again.
    const network = seededRandom(seed);
    let cuts = 0;
    proxy.filter = (link) => {
      if (network() > 0.01) return true;
      cuts++;
      proxy.cut((other) => other === link);
    };

    const refusals = new Set();
    await Promise.all(
      rooms.map(async (room, i) => {
        const random = seededRandom(seed * 100 + i);
        const cell = () => [below(random, SIDE), below(random, SIDE)];
        const actions = [
          [0.3, () => room.paint([cell(), cell()], 0)],
          [0.7, () => room.paint([cell(), cell(), cell(), cell()], random() < 0.7 ? 1 : 2 + below(random, 8))],
          [0.8, () => room.undo()],
          [0.84, () => room.redo()],
          [0.88, () => room.moveStart(cell())],
          [0.92, () => room.moveGoal(cell())],
          [0.94, () => room.addGoal(cell())],
          [0.96, () => room.removeGoal(room.maze.goals.at(-1))],
          [0.98, () => room.setMoves(random() < 0.5 ? 4 : 8)],
          [0.997, () => room.configure({ solver: ['shortest', 'bfs', 'dfs'][below(random, 3)] })],
          [1, () => room.startOver()],
        ];
        for (let step = 0; step < STEPS; step++) {
          const roll = random();
          const done = actions
            .find(([share]) => roll < share)[1]()
            .catch(({ code }) => refusals.add(code));
          if (random() < 0.5) await done;
        }
        await room.synced();
      }),
    );

    proxy.filter = () => true;
    const fresh = await enter(links.watch);
    await Promise.all([fresh, ...rooms].map((room) => room.synced()));
    const seen = ({ maze, path, pending }) => [[...maze.cells], maze.start, maze.goals, maze.moves, path, pending];
    for (const room of rooms) expect(seen(room)).toEqual(seen(fresh));
    expect(fresh.path).toEqual(referencePath(fresh.maze, fresh.settings.solver));
    expect(cuts).toBeGreaterThan(3);
    expect(['maze-replaced', 'maze-changed', 'no-stroke', 'last-goal']).toEqual(expect.arrayContaining([...refusals]));
  });
});
