// Rebuilds and restarts the server when its sources are saved. The page reloads itself, on the same port.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { build, createServer } from 'vite';

if (process.send) {
  const { startServer } = await import('../dist/node/server.js');
  const { pino } = await import('pino');
  const developPage = async (server) =>
    (await createServer({ server: { middlewareMode: true, hmr: { server } } })).middlewares;
  const { PORT = 3000, HOST = 'localhost', DATABASE_URL = 'data/dev.db' } = process.env;
  const { origin } = await startServer({
    port: Number(PORT),
    host: HOST,
    database: DATABASE_URL,
    logger: pino(),
    developPage,
  });
  process.on('disconnect', () => process.exit());
  console.log(`Developing at ${origin}`);
} else {
  let server;
  const watcher = await build({ mode: 'node', build: { watch: {}, emptyOutDir: false } });
  watcher.on('event', async ({ code }) => {
    if (code !== 'BUNDLE_END') return;
    if (server?.kill()) await once(server, 'exit');
    server = fork(new URL(import.meta.url));
  });
}
