import { colyseus } from '../rooms/systems.js';
import { inClass } from './class.js';

export const peerName = (patchMs) => `Colyseus, ${patchMs ? `${patchMs} ms patches` : 'at once'}`;
export const best = (runs, figure) => runs.reduce((a, b) => (b[figure] <= a[figure] ? b : a));

/** Colyseus has our solver, the fastest there is. Its `trial` takes the patch rate first, and needs no time to adapt. */
export const inColyseus = (maze, options, use) =>
  inClass(colyseus('ratrace'), maze, options, ({ trial, clients }) =>
    use(async (patchMs, kbit, seconds, more) => {
      clients[0].tune(patchMs);
      return { ...(await trial(kbit, seconds, { warmUp: 1, giveUpMs: 700, ...more })), name: peerName(patchMs) };
    }),
  );
