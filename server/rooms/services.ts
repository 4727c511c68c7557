import type { Logger } from 'pino';
import type { ServerLimits } from '../../shared/limits.ts';
import type { Memory } from '../memory.ts';
import type { Committer } from '../store/committer.ts';
import type { RoomStore } from '../store/store.ts';
import type { Workers } from '../workers/pool.ts';

/** What all of a server's rooms share. */
export interface Services {
  store: RoomStore;
  committer: Committer;
  workers: Workers;
  memory: Memory;
  limits: ServerLimits;
  logger: Logger;
  /** The database's clock, which stamps entries. */
  now(): number;
}
