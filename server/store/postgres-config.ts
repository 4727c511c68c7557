import pg from 'pg';

const LOCAL_HOST = /^(localhost|127(\.\d+){3}|\[::1\]|(\/|%2f).*|)$/i;

/** With these, a frozen server's locks are soon released, and a lost reply becomes an error, which is retried. */
const TIMEOUTS = { lock_timeout: 1000, idle_in_transaction_session_timeout: 3000, statement_timeout: 8000 };

/** SQL that sets the timeouts. They are not sent on connecting, because PgBouncer refuses such a connection. */
export const setTimeouts = (scope: 'SESSION' | 'LOCAL') =>
  Object.entries(TIMEOUTS)
    .map(([name, ms]) => `SET ${scope} ${name} = ${ms}`)
    .join('; ');

/** The URL without its password or settings. */
export function labelOf(url: string): string {
  return url.replace(/\/\/.*@/, '//').replace(/\?.*/, '');
}

/** A database on another machine is reached by verified TLS, unless `sslmode` or PGSSLMODE says otherwise. */
export function postgresConfig(url: string, env = process.env): pg.ClientConfig {
  const [, hostInUrl, query] = /^[^/]*\/\/(?:[^/]*@)?(\[.*?\]|[^:/?]*)[^?]*\??(.*)$/.exec(url) ?? [];
  const settings = new URLSearchParams(query);
  const host = settings.get('host') ?? (hostInUrl || env.PGHOST || '');
  const mode = settings.get('sslmode') ?? env.PGSSLMODE ?? (LOCAL_HOST.test(host) ? 'disable' : 'verify-full');
  // pg lets the URL's mode win over `ssl`, and it means to stop verifying under `require` in its next major version.
  settings.set('sslmode', mode === 'disable' || mode === 'no-verify' ? mode : 'verify-full');
  return {
    connectionString: `${url.replace(/\?.*/, '')}?${settings}`,
    application_name: 'ratrace',
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    query_timeout: 10_000,
    types: { getTypeParser: (id) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id)) },
  };
}
