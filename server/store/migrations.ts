/** Each step's SQL runs once, in order, on both databases. A released step never changes: add another. */
const steps = [
  `CREATE TABLE rooms (id TEXT PRIMARY KEY, head BIGINT NOT NULL, time BIGINT NOT NULL);
   CREATE TABLE snapshots (
     room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, seq BIGINT NOT NULL, body TEXT NOT NULL);
   CREATE TABLE entries (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, seq BIGINT NOT NULL, time BIGINT NOT NULL,
     body TEXT NOT NULL, PRIMARY KEY (room, seq));
   CREATE TABLE records (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, kind TEXT NOT NULL, id BIGINT NOT NULL,
     worth BIGINT NOT NULL, bytes BIGINT NOT NULL, summary TEXT NOT NULL, body TEXT NOT NULL,
     PRIMARY KEY (room, kind, id));
   CREATE TABLE codes (
     code TEXT PRIMARY KEY, room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, expires BIGINT NOT NULL);`,
  // A challenge's log is a row of `rooms` too, and goes with the room that it belongs to.
  `ALTER TABLE rooms ADD COLUMN parent TEXT REFERENCES rooms ON DELETE CASCADE;
   CREATE INDEX rooms_by_parent ON rooms (parent);`,
];

export const CREATE_MIGRATIONS = 'CREATE TABLE IF NOT EXISTS ratrace_migrations (version BIGINT PRIMARY KEY)';
export const READ_VERSION = 'SELECT coalesce(max(version), 0) AS version FROM ratrace_migrations';

/** The SQL that brings a database at `version` up to date. Run it in the transaction that read the version. */
export function migrationsAfter(version: number): string[] {
  if (version > steps.length) {
    throw new Error(`it has format ${version}, and this Rat Race reads up to format ${steps.length}; upgrade Rat Race`);
  }
  return steps.map((sql, i) => `${sql} INSERT INTO ratrace_migrations VALUES (${i + 1});`).slice(version);
}
