import { randomBytes } from 'node:crypto';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Hearing } from './database.ts';

export const LOG_CHANNEL = 'ratrace_log';
const MESSAGE_CHANNEL = 'ratrace_messages';
/** Notifications need not survive a crash, so their commit does not wait for the disk. */
const NOTIFY = `SELECT set_config('synchronous_commit', 'off', true), pg_notify('${MESSAGE_CHANNEL}', text)
  FROM unnest($1::text[]) AS text`;
const RETRY_MS = 250;
/** A connection that was dropped silently is noticed only by sending on it, so it is pinged. */
const PROBE_MS = 5000;

/** LISTEN and NOTIFY on a connection of their own, which comes back whenever it is lost. */
export class PostgresChannel {
  /** Every payload begins with its sender's id, so that a server can pass over its own. */
  readonly server = randomBytes(6).toString('base64url');
  readonly #config: pg.ClientConfig;
  readonly #logger: Logger;
  #client?: pg.Client;
  #timer?: NodeJS.Timeout;
  #unsent: string[] = [];
  #sending = false;
  #closed = false;

  constructor(config: pg.ClientConfig, logger: Logger) {
    this.#config = config;
    this.#logger = logger;
  }

  async listen(hearing: Hearing): Promise<void> {
    const client = new pg.Client({ ...this.#config, application_name: 'ratrace-listener' });
    let lost = false;
    const lose = (error?: unknown) => {
      if (lost || this.#closed) return;
      lost = true;
      if (this.#client) this.#logger.warn({ err: error }, 'lost the connection that listens for other servers');
      this.#client = undefined;
      client.end().catch(() => {});
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.listen(hearing), RETRY_MS);
    };
    client.on('error', lose).on('end', lose);
    client.on('notification', ({ channel, payload = '' }) => {
      const [server, room, head] = payload.split(' ', 3);
      if (server === this.server) return;
      if (channel === LOG_CHANNEL) hearing.appended(room, Number(head));
      else hearing.message(server, payload.slice(server.length + 1));
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${LOG_CHANNEL}; LISTEN ${MESSAGE_CHANNEL}`);
    } catch (error) {
      return lose(error);
    }
    if (this.#closed || lost) return client.end();
    this.#client = client;
    this.#timer = setInterval(() => this.#send(), PROBE_MS);
    hearing.resumed();
  }

  /** `text` must be well under PostgreSQL's 8,000 bytes. It is dropped while the connection is down. */
  publish(text: string): void {
    if (!this.#client) return;
    this.#unsent.push(`${this.server} ${text}`);
    this.#send();
  }

  async #send(): Promise<void> {
    const client = this.#client;
    if (!client || this.#sending) return;
    this.#sending = true;
    try {
      do {
        await client.query(NOTIFY, [this.#unsent.splice(0)]);
      } while (this.#unsent.length > 0);
    } catch (error) {
      this.#unsent = [];
      client.emit('error', error);
    }
    this.#sending = false;
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }
}
