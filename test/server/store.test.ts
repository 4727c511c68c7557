import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { postgresConfig } from '../../server/store/postgres-config.ts';
import { openStore } from '../../server/store/store.ts';
import { describeEachDatabase } from '../databases.ts';

const logger = pino({ level: 'silent' });
const blank = { seq: 0, time: 0, snapshot: 'first' };

async function open(location) {
  const store = await openStore(location, { logger, exclusive: false });
  onTestFinished(() => store.db.close());
  return store;
}

describeEachDatabase('the store', (newDatabase) => {
  test('orders a group of appends, and a missing room does not fail the others', async () => {
    const store = await open(await newDatabase());
    await Promise.all(['a', 'b'].map((room) => store.put(room, blank)));
    await store.db.append([{ room: 'b', bodies: ['1'] }]);
    const batch = [
      { room: 'b', bodies: ['2', `"迷'宫$1\\`] },
      { room: 'gone', bodies: ['x'] },
      { room: 'a', bodies: ['1'] },
    ];
    const stamps = await store.db.append(batch);
    expect(stamps).toMatchObject([{ seq: 2 }, null, { seq: 1 }]);
    expect(Math.abs(stamps[0].time - Date.now())).toBeLessThan(60_000);
    const { snapshot, entries } = await store.load('b');
    expect([snapshot, ...entries.map(({ seq, body }) => `${seq} ${body}`)]).toEqual([
      'first',
      '1 1',
      '2 2',
      `3 "迷'宫$1\\`,
    ]);
    expect(await store.heads(['a', 'b', 'gone'])).toEqual(
      new Map([
        ['a', 1],
        ['b', 3],
      ]),
    );
  });

  test("a room's time never goes back", async () => {
    const store = await open(await newDatabase());
    const time = Date.now() + 3600_000;
    await store.put('a', { ...blank, time });
    expect(await store.db.append([{ room: 'a', bodies: ['1'] }])).toEqual([{ seq: 1, time }]);
  });

  test('two writers that start at once migrate safely, and never share a place in a log', async () => {
    const location = await newDatabase();
    const stores = await Promise.all([open(location), open(location), open(location)]);
    await Promise.all(['a', 'b'].map((room) => stores[0].put(room, blank)));
    const batchOf = (i) => (i % 2 ? ['a', 'b'] : ['b', 'a']).map((room) => ({ room, bodies: [`${i}`, `${i}`] }));
    await Promise.all(Array.from({ length: 60 }, (_, i) => stores[i % 3].db.append(batchOf(i))));
    const entries = await stores[1].entriesAfter('a', 0);
    expect(entries.map(({ seq }) => seq)).toEqual(Array.from({ length: 120 }, (_, i) => i + 1));
    expect(entries.every(({ body }, i) => body === entries[i ^ 1].body)).toBe(true);
  });

  test('snapshots only advance, and a reader behind the cut is told to reload', async () => {
    const store = await open(await newDatabase());
    await store.put('a', blank);
    await store.db.append([{ room: 'a', bodies: ['1', '2', '3', '4'] }]);
    await store.saveSnapshot('a', 3, 'third', 2);
    await store.saveSnapshot('a', 2, 'second', 0);
    expect(await store.load('a')).toMatchObject({ seq: 3, snapshot: 'third', entries: [{ seq: 4 }] });
    expect(await store.entriesAfter('a', 2)).toHaveLength(2);
    expect([await store.entriesAfter('a', 1), await store.entriesAfter('a', 4)]).toEqual(['gap', []]);
  });

  test("the records of least worth go first, but not the newest, and a room's rows go with it", async () => {
    const store = await open(await newDatabase());
    await store.put('a', blank);
    const put = (id, worth, summary = `${id}`) =>
      store.putRecord('a', { kind: 'version', id, worth, summary, body: 'maze' }, { count: 12, bytes: 1000 });
    const kept = async () => (await store.summaries('a', 'version')).join(' ');
    for (let id = 1; id <= 20; id++) await put(id, id === 1 ? 60_000 : 5);
    expect(await kept()).toBe('20 19 18 17 16 15 14 13 12 11 10 1');
    for (let id = 21; id <= 40; id++) await put(id, -1);
    await put(20, 6, 'fuller').then(() => put(19, 5, 'same'));
    expect(await kept()).toBe('40 fuller 19 18 17 16 15 14 13 12 11 10 1');
    const expires = Date.now() + 60_000;
    expect([await store.claimCode('1', 'a', expires), await store.claimCode('1', 'a', expires)]).toEqual([true, false]);
    await store.remove('a');
    expect([await store.load('a'), await store.records('a'), await store.roomWithCode('1')]).toEqual([null, [], null]);
  });

  test('a database from a newer version is refused', async () => {
    const location = await newDatabase();
    await (await open(location)).db.run(['INSERT INTO ratrace_migrations VALUES (99)']);
    await expect(open(location)).rejects.toThrow('has format 99');
  });
});

test.each([
  ['postgres://u:p@db.example.org/x', {}, 'verify-full'],
  ['postgres://u:p@db.example.org/x?sslmode=require', {}, 'verify-full'],
  ['postgres://localhost:p@db.example.org/x', {}, 'verify-full'],
  ['postgres://localhost/x?host=db.example.org', {}, 'verify-full'],
  ['postgres:///x', { PGHOST: 'db.example.org' }, 'verify-full'],
  ['postgres://u@db.example.org/x?sslmode=no-verify', {}, 'no-verify'],
  ['postgres://u@db.example.org/x', { PGSSLMODE: 'disable' }, 'disable'],
  ['postgres://u:p@127.0.0.1:5432/x', {}, 'disable'],
  ['postgres:///x?host=/run/postgresql', {}, 'disable'],
])('%s with %j connects as %s', (url, env, mode) => {
  expect(postgresConfig(url, env).connectionString).toContain(`sslmode=${mode}`);
});
