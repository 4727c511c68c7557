import pg from 'pg';

interface Probe {
  encoding: string;
  /**
   * How a pooler such as PgBouncer, if there is one, hands out the database's connections: for as long as ours last, or
   * for one transaction.
   */
  pooling: 'none' | 'session' | 'transaction';
}

/** Asks what kind of database this is, and changes nothing in it. */
export async function probe(config: pg.ClientConfig): Promise<Probe> {
  const [first, second] = [new pg.Client(config), new pg.Client(config)];
  const backendOf = async (client: pg.Client) => (await client.query('SELECT pg_backend_pid() AS pid')).rows[0].pid;
  try {
    await first.on('error', () => {}).connect();
    const encoding = (await first.query('SHOW server_encoding')).rows[0].server_encoding;
    const backend = await backendOf(first);
    // A pooler makes up the process id that it gives on connecting.
    if (backend === (first as pg.Client & { processID?: number }).processID) return { encoding, pooling: 'none' };
    await second.on('error', () => {}).connect();
    await second.query('BEGIN');
    const isShared = (await backendOf(second)) === backend || (await backendOf(first)) !== backend;
    await second.query('COMMIT');
    return { encoding, pooling: isShared ? 'transaction' : 'session' };
  } finally {
    await Promise.all([first.end(), second.end()]);
  }
}
