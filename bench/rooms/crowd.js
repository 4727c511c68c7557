// Light clients who only listen. They have a process of their own at the lowest priority, so that reading their
// sockets does not delay the few who draw and measure, any more than other people's phones would.
import { setPriority } from 'node:os';
import { below } from '../solver/mazes.js';
import { inBatches } from './load.js';
import { colyseus, ours } from './systems.js';

setPriority(19);
const { kind, place, count, cursorsPerSecond } = JSON.parse(process.argv[2]);
const clients = await inBatches(count, () => ({ colyseus, ours })[kind]().light(place));
let next = 0;
process.on('message', () => {
  setInterval(() => clients[next++ % count].moveCursor([below(64), below(64)]), 1000 / cursorsPerSecond);
});
process.on('disconnect', () => process.exit()).send('ready');
