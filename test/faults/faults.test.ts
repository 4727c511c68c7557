// `npm test` runs each fault a few times. `npm run faults` runs them at length, and prints what it measured.
import { execFileSync, spawnSync } from 'node:child_process';
import pg from 'pg';
import { expect, test } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { WALL } from '../../shared/index.ts';
import { below, seededRandom } from '../../shared/random.ts';
import { describePostgres } from '../databases.ts';
import { enter, QUICK_RACES, roomWithPeople, serve, until, via } from '../harness.ts';
import { describeWith } from '../needs.ts';
import { proxyTo } from '../proxy.ts';
import { Workload } from './workload.ts';

const long = import.meta.env.MODE === 'long';
const times = (short, atLength) => (long ? atLength : short);
const SEED = Number(process.env.SEED ?? 1);
const options = { timeout: times(90_000, 1_800_000) };

function report(what, work, ms = []) {
  const sorted = ms.sort((a, b) => a - b).map(Math.round);
  const recovery =
    ms.length > 0 ? `; working again after ${sorted[sorted.length >> 1]} ms (median), ${sorted.at(-1)} ms (worst)` : '';
  const { walls, answered, lesson } = work;
  const checked = `${walls.length * 2} edits, ${answered.size} answers, ${lesson.takers.length} attempts, ${lesson.splits} splits`;
  if (long) console.log(`${what}: ${checked}${recovery}`);
}

async function timed(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

describePostgres('two servers on PostgreSQL lose nothing and apply nothing twice', (postgres) => {
  /** Clients reach the servers through `front`, and the servers reach the database through `back`. */
  async function cluster() {
    const direct = await postgres.database();
    const back = await proxyTo(postgres);
    const database = direct.replace(`:${postgres.port}/`, `:${back.port}/`);
    const servers = await Promise.all([1, 2].map(() => serve({ database, env: QUICK_RACES })));
    const front = await proxyTo(...servers);
    return { servers, front, back, direct, work: await Workload.start(front, SEED), random: seededRandom(SEED) };
  }

  test('when a server is killed', options, async () => {
    const { servers, front, work, random } = await cluster();
    const recoveries = [];
    for (let i = 0; i < times(4, 100); i++) {
      await work.progress();
      const links = [...front.links];
      const { port } = links[below(random, links.length)];
      const victim = servers.find((server) => Number(server.port) === port);
      recoveries.push(
        await timed(() => victim.kill().then(() => Promise.all(work.clients.map((room) => room.synced())))),
      );
      await victim.start();
    }
    await work.check(servers);
    report(`kill -9, ${recoveries.length} times`, work, recoveries);
  });

  test('when a server is frozen and resumed', options, async () => {
    const { servers, front, work } = await cluster();
    const recoveries = [];
    for (let i = 0; i < times(1, 4); i++) {
      const [frozen, other] = i % 2 ? servers : [...servers].reverse();
      await work.progress();
      frozen.process.kill('SIGSTOP');
      front.ports = [other.port];
      recoveries.push(await timed(() => work.progress()));
      frozen.process.kill('SIGCONT');
    }
    await work.progress();
    await work.check(servers);
    report('a frozen server', work, recoveries);
  });

  test('in a rolling restart in mid-race', options, async () => {
    const { servers, work } = await cluster();
    const exits = [];
    for (let i = 0; i < times(2, 20); i++) {
      await work.progress();
      exits.push(await timed(async () => expect(await servers[i % 2].kill('SIGTERM')).toBe(0)));
      await servers[i % 2].start();
    }
    await work.check(servers);
    report(`a rolling restart, with the slowest exit in ${Math.round(Math.max(...exits))} ms`, work);
  });

  test('when PostgreSQL crashes or is restarted', options, async () => {
    const { servers, work } = await cluster();
    const recoveries = [];
    for (let i = 0; i < times(2, 10); i++) {
      await work.progress();
      await postgres.stop(i % 2 ? 'fast' : 'immediate');
      expect((await fetch(`${servers[0].origin}/readyz`)).status).toBe(503);
      await postgres.resume();
      recoveries.push(await timed(() => work.progress()));
    }
    await work.check(servers);
    report('PostgreSQL restarted', work, recoveries);
  });

  test('when the listening connection is cut, and an idle client still hears of edits', options, async () => {
    const { servers, back, direct, work } = await cluster();
    const links = await createRoom(servers[0].origin);
    const [ada, idle] = [await enter(links.play), await enter(via(links.watch, servers[1]))];
    const listeners =
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'ratrace-listener'";
    for (let i = 1; i <= times(2, 8); i++) {
      back.filter = (_link, data) => !data.includes('LISTEN');
      await postgres.query(listeners, direct);
      await ada.paint([[i, i]], WALL);
      await until(idle, () => idle.maze.get(i, i) === WALL);
      back.filter = () => true;
      await work.progress();
    }
    await work.check(servers);
    report('the listener cut', work);
  });

  test("when a commit's reply is lost", options, async () => {
    const { servers, back, direct, work, random } = await cluster();
    let lost = 0;
    back.filter = (link, data, upwards) => {
      if (upwards) link.doomed ||= data.includes('rules') && random() < 0.1;
      if (upwards || !link.doomed || !data.includes('SELECT')) return true;
      lost++;
      back.cut((other) => other === link);
    };
    const twice = 'SELECT 1 FROM entries WHERE body LIKE \'%"paint"%\' GROUP BY room, body HAVING count(*) > 1';
    while (lost < times(25, 500) || (await postgres.query(twice, direct)).length === 0) await work.progress();
    back.filter = () => true;
    await work.check(servers);
    report(`${lost} lost replies`, work);
  });

  test("when the database's disk is full", options, async () => {
    const { servers, direct, work } = await cluster();
    await work.progress();
    await postgres.query(
      `CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
       CREATE TRIGGER no_space BEFORE INSERT ON entries EXECUTE FUNCTION no_space()`,
      direct,
    );
    await Promise.all(work.drawers.map((room) => until(room, () => room.stalled && room.pending > 0)));
    await postgres.query('DROP TRIGGER no_space ON entries', direct);
    await Promise.all(work.drawers.map((room) => until(room, () => !room.stalled)));
    await work.check(servers);
    report('a full disk under PostgreSQL', work);
  });

  test('when one room is locked by a transaction that never ends, and the others go on', options, async () => {
    const { servers, direct, work } = await cluster();
    const { ada } = await roomWithPeople(servers[0]);
    const locker = new pg.Client(direct);
    await locker.connect();
    await locker.query(`BEGIN; SELECT 1 FROM rooms WHERE id = '${ada.id}' FOR UPDATE`);
    const held = ada.paint([[1, 1]], WALL);
    await until(ada, () => ada.stalled);
    await work.progress();
    await locker.end();
    await held;
    await work.check(servers);
  });

  test('when 2,000 clients reconnect at once', options, async () => {
    const { servers, front, work } = await cluster();
    const rooms = await Promise.all(Array.from({ length: 40 }, () => createRoom(servers[0].origin)));
    const crowd = [];
    for (const links of rooms) crowd.push(...(await Promise.all(Array.from({ length: 50 }, () => enter(links.play)))));
    const dropped = Promise.all(crowd.map((room) => until(room, () => room.status === 'offline')));
    await servers[0].kill();
    await dropped;
    const sent = crowd.map((room, i) => room.paint([room.maze.cellAt(1 + (i % 50))], 3));
    await servers[0].start();
    const recovery = await timed(() => Promise.all(sent));
    await Promise.all(crowd.map((room) => room.synced()));
    expect(crowd.filter(({ maze }) => maze.cells.filter((cell) => cell === 3).length !== 50)).toEqual([]);
    front.cut();
    await work.check(servers);
    report('2,000 clients at once', work, [recovery]);
  });
});

test('one server on SQLite loses nothing when it is killed', options, async () => {
  const server = await serve({ env: QUICK_RACES });
  const work = await Workload.start(server, SEED);
  for (let i = 0; i < times(3, 30); i++) {
    await work.progress();
    await server.restart();
  }
  await work.check([server]);
  report('kill -9 on SQLite', work);
});

describeWith(!spawnSync('prlimit', ['--version']).error, 'prlimit')('when SQLite cannot write', () => {
  test('edits stay pending, clients are told, and all goes through when there is space', options, async () => {
    const server = await serve({ env: QUICK_RACES });
    const allowFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
    const work = await Workload.start(server, SEED);
    await work.progress();
    allowFiles(0);
    await Promise.all(work.drawers.map((room) => until(room, () => room.stalled && room.pending > 0)));
    expect((await fetch(`${server.origin}/readyz`)).status).toBe(503);
    expect((await enter(work.coverer.link, { token: work.coverer.token })).stalled).toBe(true);
    allowFiles('unlimited');
    await work.progress();
    await server.restart();
    await work.check([server]);
    report('a full disk under SQLite', work);
  });
});
