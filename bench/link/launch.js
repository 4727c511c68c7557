import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Puts a model link before the server at `origin`. It has a process of its own, so that its timers are on time. */
export async function launchLink(origin, settings) {
  const child = fork(new URL('../link.js', import.meta.url), { execArgv: [] });
  const ask = async (message) => {
    child.send(message);
    return (await once(child, 'message'))[0];
  };
  const port = await ask({ ...settings, to: Number(new URL(origin).port) });
  return { origin: `http://127.0.0.1:${port}`, set: (changes = {}) => ask(changes), stop: () => child.kill() };
}
