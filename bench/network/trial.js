// One class on the model link, for tuning:
// node bench/network/trial.js [--side 64] [--seconds 4] [--rtt 150] [--noise NAME] [--polling] [--still]
//   [--colyseus PATCH_MS] KBIT...
import { parseArgs } from 'node:util';
import { colyseus, ours } from '../rooms/systems.js';
import { kinds } from '../solver/mazes.js';
import { inClass, RTT } from './class.js';
import { pollingAsBrowsers } from './polling.js';

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const options = { side: text, seconds: text, rtt: text, noise: text, colyseus: text, polling: flag, still: flag };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const system = values.colyseus ? colyseus('ratrace', Number(values.colyseus)) : ours();
const maze = kinds['25% random'](Number(values.side ?? 64));
const link = { rtt: Number(values.rtt ?? RTT), noise: values.noise, blockWebSockets: values.polling };
const traffic = (way) => `${way.kbit.toFixed()} kbit/s in ${way.packets.toFixed()} packets/s, ${way.dropped} dropped`;

for (const kbit of positionals.length > 0 ? positionals : [5000]) {
  const { median, p95, p99, cursorGap, drops, cpu, up, down } = await pollingAsBrowsers(() =>
    inClass(system, maze, link, ({ trial }) =>
      trial(Number(kbit), Number(values.seconds ?? 4), { cursors: !values.still, giveUpMs: 4000 }),
    ),
  );
  if (!down) console.log(`${kbit} kbit/s: stopped, with most edits over 4 s late`);
  else {
    console.log(`${kbit} kbit/s: median ${median.toFixed()} ms, p95 ${p95.toFixed()} ms, p99 ${p99.toFixed()} ms`);
    console.log(
      `  p95 between a cursor's moves ${cursorGap.toFixed()} ms, ${drops} disconnects, CPU ${cpu.toFixed()}%`,
    );
    console.log(`  down ${traffic(down)}; up ${traffic(up)}`);
  }
}
process.exit();
