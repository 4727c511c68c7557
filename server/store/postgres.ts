import pg from 'pg';
import type { Logger } from 'pino';
import type { Database, Stamp, Statement } from './database.ts';
import { CREATE_MIGRATIONS, migrationsAfter, READ_VERSION } from './migrations.ts';
import { LOG_CHANNEL, PostgresChannel } from './postgres-channel.ts';
import { labelOf, postgresConfig, setTimeouts } from './postgres-config.ts';
import { probe } from './postgres-probe.ts';

const NOW = '(extract(epoch FROM clock_timestamp()) * 1000)::bigint';
/** Any number will do, if nothing else in the database takes an advisory lock on it. */
const MIGRATION_LOCK = 0x72617473;

/** One statement, so a frozen server holds no lock. Rooms are locked in id order, so two servers cannot deadlock. */
const APPEND = `
  WITH batch AS (SELECT * FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS batch (room, body, place)),
  counts AS (SELECT room, count(*) AS added FROM batch GROUP BY room),
  locked AS (SELECT id FROM rooms WHERE id = ANY ($1) ORDER BY id FOR NO KEY UPDATE),
  bumped AS (
    UPDATE rooms SET head = head + added, time = greatest(time, ${NOW})
    FROM locked JOIN counts ON room = locked.id WHERE rooms.id = locked.id
    RETURNING room, head, head - added AS before, time),
  inserted AS (
    INSERT INTO entries
    SELECT room, before + row_number() OVER (PARTITION BY room ORDER BY place), time, body
    FROM batch JOIN bumped USING (room))
  SELECT room, before + 1 AS seq, time, ${NOW} AS now, pg_notify('${LOG_CHANNEL}', concat_ws(' ', $3::text, room, head))
  FROM bumped`;

/**
 * The live rows as stored, with 100 bytes each for their keys and index. The database's own size would not do: it
 * does not fall when rows are deleted. `pg_column_size` does not read a long body.
 */
const USED_BYTES = `
  SELECT coalesce(sum(bytes + 100), 0)::bigint AS bytes FROM (
    SELECT pg_column_size(body) AS bytes FROM snapshots
    UNION ALL SELECT pg_column_size(body) FROM entries
    UNION ALL SELECT pg_column_size(body) + pg_column_size(summary) FROM records) AS sizes`;
/** A sum that takes longer is cached, for so long that summing takes a hundredth of the time at most. */
const SLOW_SUM_MS = 250;

/** SQL_ASCII stores the bytes that it is given, so it holds any text too. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** With `onlyReads`, a database is opened even if it could not store every name. */
export async function openPostgres(url: string, logger: Logger, onlyReads: boolean): Promise<Database> {
  const config = postgresConfig(url);
  const { encoding, pooling } = await probe(config);
  if (!onlyReads && !ENCODINGS.includes(encoding)) {
    throw new Error(
      `its encoding is ${encoding}, which cannot hold every name; make one with ` +
        '"createdb --encoding=UTF8 --locale=C --template=template0", and move any rooms with ratrace backup and restore',
    );
  }
  // Behind a pooler, other programs may get the same connection next, so nothing set on it may outlast a transaction.
  const isDirect = pooling === 'none';
  const onConnect = isDirect ? (client: pg.ClientBase) => client.query(setTimeouts('SESSION')) : undefined;
  const pool = new pg.Pool({ ...config, max: 5, onConnect });
  // A connection that breaks is dropped from the pool, and whatever was using it gets the error.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const channel = new PostgresChannel(config, logger);
  if (pooling === 'transaction')
    logger.warn('the pooler is in transaction mode, which suits one server; several need session mode');
  let clockOffset = 0;
  let used: { bytes: number; until: number } | undefined;

  async function transaction<Result>(work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
    const client = await pool.connect();
    try {
      await client.query(isDirect ? 'BEGIN' : `BEGIN; ${setTimeouts('LOCAL')}`);
      const result = await work(client);
      await client.query('COMMIT');
      client.release();
      return result;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  /** Runs one statement. On a direct connection that is a transaction of its own, in one round trip. */
  const alone = <Result>(work: (client: pg.Pool | pg.PoolClient) => Promise<Result>) =>
    isDirect ? work(pool) : transaction(work);

  async function run<Row>(...statements: Statement[]): Promise<Row[]> {
    const runOn = async (client: pg.Pool | pg.PoolClient) => {
      let rows: Row[] = [];
      for (const [sql, ...values] of statements) rows = (await client.query(sql, values)).rows as Row[];
      return rows;
    };
    return statements.length === 1 ? alone(runOn) : transaction(runOn);
  }

  try {
    await transaction(async (client) => {
      await client.query(
        `SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${CREATE_MIGRATIONS}`,
      );
      for (const sql of migrationsAfter((await client.query(READ_VERSION)).rows[0].version)) await client.query(sql);
    });
    clockOffset = (await run<{ now: number }>([`SELECT ${NOW} AS now`]))[0].now - Date.now();
  } catch (error) {
    await pool.end();
    throw error;
  }

  return {
    label: labelOf(url),
    listed: 'SELECT json_array_elements_text($1::json)',
    run,
    async append(batch) {
      const rooms = batch.flatMap(({ room, bodies }) => bodies.map(() => room));
      const values = [rooms, batch.flatMap(({ bodies }) => bodies), channel.server];
      const query = { name: isDirect ? 'append' : undefined, text: APPEND, values };
      const { rows } = await alone((client) => client.query<Stamp & { room: string; now: number }>(query));
      // A delayed reply makes the database's clock seem behind. So the offset rises at once, and falls only slowly.
      if (rows.length > 0) clockOffset = Math.max(rows[0].now - Date.now(), clockOffset - 1);
      const stamps = new Map(rows.map(({ room, seq, time }) => [room, { seq, time }]));
      return batch.map(({ room }) => stamps.get(room) ?? null);
    },
    now: () => Date.now() + clockOffset,
    async erase(deletion) {
      await run(deletion);
      used = undefined;
    },
    async usedBytes() {
      const began = performance.now();
      if (used && began < used.until) return used.bytes;
      const [{ bytes }] = await run<{ bytes: number }>([USED_BYTES]);
      const took = performance.now() - began;
      used = { bytes, until: took > SLOW_SUM_MS ? began + took * 100 : 0 };
      return bytes;
    },
    channel: pooling === 'transaction' ? undefined : channel,
    async close() {
      await Promise.all([channel.close(), pool.end()]);
    },
  };
}
