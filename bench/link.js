// node bench/link.js --to PORT [--port 4000] [--host 127.0.0.1] [--kbit 5000] [--rtt 150] [--noise NAME]
//   [--block-websockets]
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { noises } from './link/noise.js';
import { startProxy } from './link/proxy.js';

function positive(name, text) {
  if (Number(text) > 0) return Number(text);
  console.error(`--${name} needs a number above 0, as in: node bench/link.js --to 3000 --kbit 400 --rtt 150`);
  process.exit(2);
}

if (process.send) {
  process.on('disconnect', () => process.exit());
  const proxy = await startProxy((await once(process, 'message'))[0]);
  process.on('message', (changes) => process.send(proxy.set(changes))).send(proxy.port);
} else {
  const text = (fallback) => ({ type: 'string', default: fallback });
  const numbers = { to: text(''), port: text('4000'), kbit: text('5000'), rtt: text('150') };
  const options = { ...numbers, host: text('127.0.0.1'), noise: text(''), 'block-websockets': { type: 'boolean' } };
  const { values } = parseArgs({ options });
  const settings = Object.fromEntries(Object.keys(numbers).map((name) => [name, positive(name, values[name])]));
  const { host, noise } = values;
  if (noise && !Object.hasOwn(noises, noise)) {
    console.error(`--noise is one of ${Object.keys(noises).join(', ')}`);
    process.exit(2);
  }
  const proxy = await startProxy({ ...settings, host, noise, blockWebSockets: values['block-websockets'] });
  console.log(`http://${values.host}:${proxy.port} leads to port ${settings.to}. Type a rate in kbit/s to change it.`);
  for await (const line of createInterface(process.stdin)) {
    if (Number(line) > 0) proxy.set({ kbit: Number(line) });
    else console.error('A rate is a number above 0, such as 400.');
  }
}
