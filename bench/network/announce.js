// How long a host's step takes to reach a whole class.
import { setTimeout as delay } from 'node:timers/promises';
import { joinRoom } from '../../dist/node/client.js';
import { solve } from '../../dist/node/index.js';
import { ours } from '../rooms/systems.js';
import { median } from '../solver/measure.js';
import { inClass } from './class.js';

/** Milliseconds from `act` until `isSo` of every room. */
async function untilAll(rooms, act, isSo) {
  const began = performance.now();
  const each = (room) =>
    new Promise((resolve) => {
      const look = () => isSo(room) && resolve(stop());
      const stop = room.on('change', look);
      look();
    });
  await Promise.all([act(), ...rooms.map(each)]);
  return performance.now() - began;
}

/** The host is on the link too. Present comes while the class draws, and the reveal after answers over two seconds. */
export function announce(maze, kbit, settings) {
  const system = ours();
  return inClass(system, maze, settings, async ({ trial, clients, place, link }) => {
    const rooms = clients.map(({ room }) => room);
    const host = await joinRoom(system.via({ link: place.host }, link.origin).link);
    const times = { Present: [], "A round's start": [], "A round's reveal": [] };
    const present = async () => {
      for (const [step, wait] of [3000, 700, 700].entries()) {
        await delay(wait);
        const act = () => host.present({ solvers: ['bfs'], order: null, step, speed: 0 });
        times.Present.push(await untilAll(rooms, act, (room) => room.presentation?.step === step));
      }
    };
    await Promise.all([trial(kbit, 3, { giveUpMs: Infinity }), present()]);
    await host.present(null);
    await host.startRace({ mode: 'shortest', rounds: 3, hostPlays: false });
    const reach = (phase, act) => untilAll([...rooms, host], act, (room) => room.race?.phase === phase);
    await reach('countdown', () => {});
    for (let round = 0; round < 3; round++) {
      if (round > 0) await reach('countdown', () => host.skip());
      await delay(500);
      times["A round's start"].push(await reach('running', () => host.skip()));
      const { path } = solve(host.race.maze);
      for (const room of rooms.slice(1)) await delay(2000 / rooms.length, room.submit(path));
      times["A round's reveal"].push(await reach('reveal', () => rooms[0].submit(path)));
    }
    host.close();
    return Object.entries(times).map(([name, all]) => [name, median(all)]);
  });
}
