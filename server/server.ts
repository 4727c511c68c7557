import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { ServerLimits } from '../shared/limits.ts';
import { Addresses, trustFrom } from './addresses.ts';
import { Challenges } from './challenges/challenges.ts';
import { createApp } from './http/app.ts';
import { pageRoutes } from './http/page.ts';
import { acceptProxies, rootOf } from './http/proxies.ts';
import { localOrigin, networkOrigins } from './http/reach.ts';
import { limitsWithin, Memory } from './memory.ts';
import { Gateway } from './realtime/gateway.ts';
import { Rooms } from './rooms/rooms.ts';
import { Committer } from './store/committer.ts';
import { openStore } from './store/store.ts';
import { Workers } from './workers/pool.ts';

export interface ServerOptions {
  port: number;
  /** Every interface, if not given. */
  host?: string;
  /** A SQLite file or a `postgres://` URL. */
  database: string;
  publicUrl?: string;
  trustProxy?: string;
  metricsToken?: string;
  limits?: Partial<ServerLimits>;
  logger: Logger;
  /** Serves the page from its sources, in development. */
  developPage?: (http: HttpServer) => Promise<RequestHandler>;
}

export interface RunningServer {
  /** Where this machine reaches it, and where others on its network do. */
  origin: string;
  network: string[];
  /** Where rooms are stored. */
  storage: string;
  close(): Promise<void>;
}

/** Together these stay inside the 10 s that a host allows after SIGTERM. */
const CLOSING_MS = { commits: 4000, clients: 1000, snapshots: 2000, database: 1500 };

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { logger, publicUrl, metricsToken } = options;
  const limits = limitsWithin(options.limits);
  const root = rootOf(publicUrl);
  const addresses = new Addresses(limits, trustFrom(options.trustProxy));
  const store = await openStore(options.database, { logger });
  const committer = new Committer(store.db, logger);
  const workers = new Workers();
  const memory = new Memory(limits);
  const rooms = new Rooms({ store, committer, workers, memory, limits, logger, now: () => store.db.now() });
  const challenges = new Challenges(rooms.services);
  await rooms.listen();

  // The proxy must be the one to close an idle connection. Heroku's keeps it for 90 s, and Google Cloud's for 600.
  const http = createServer({ keepAliveTimeout: 620_000 }).setTimeout(120_000);
  const network = () => networkOrigins(http.address() as AddressInfo);
  let closing: Promise<void> | undefined;
  const metrics = metricsToken
    ? (await import('./http/metrics.ts')).metricsRoutes(metricsToken, rooms, () => gateway.connections)
    : undefined;
  const page = (await options.developPage?.(http)) ?? pageRoutes(root);
  const inlineStyles = options.developPage !== undefined;
  const isClosing = () => closing !== undefined;
  http.on(
    'request',
    createApp({
      rooms,
      challenges,
      addresses,
      publicUrl,
      networkOrigins: network,
      isClosing,
      metrics,
      page,
      inlineStyles,
    }),
  );
  const gateway: Gateway = new Gateway(http, rooms, addresses);
  acceptProxies(http, root);

  async function shutDown(): Promise<void> {
    const within = (ms: number, work: Promise<unknown>) => Promise.race([work, delay(ms, null, { ref: false })]);
    const closed = new Promise((resolve) => http.close(resolve));
    gateway.stopTakingCommands();
    await committer.close(CLOSING_MS.commits);
    gateway.close();
    await Promise.all([
      within(CLOSING_MS.clients, closed),
      within(CLOSING_MS.snapshots, Promise.all([rooms.close(), challenges.close()])),
    ]);
    gateway.destroy();
    http.closeAllConnections();
    const closeStore = store.db.close().catch((error) => logger.warn({ err: error }, 'cannot close the database'));
    await within(CLOSING_MS.database, Promise.all([closeStore, workers.close()]));
  }
  const close = () => {
    closing ??= shutDown();
    return closing;
  };

  try {
    // A whole school may reconnect in the same second.
    await once(http.listen({ port: options.port, host: options.host, backlog: 4096 }), 'listening');
  } catch (error) {
    await close();
    throw new Error(cannotListen(error as NodeJS.ErrnoException, options));
  }
  const origin = localOrigin(http.address() as AddressInfo);
  return { origin, network: network(), storage: store.db.label, close };
}

function cannotListen({ code, message }: NodeJS.ErrnoException, { port, host }: ServerOptions): string {
  if (code === 'EADDRINUSE') return `port ${port} is in use; stop what is using it, or pick another with --port`;
  if (code === 'EACCES') return `this user may not listen on port ${port}; pick one above 1023 with --port`;
  return `cannot listen on ${host ?? 'this machine'}, port ${port}: ${message}`;
}
