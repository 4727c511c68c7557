// Clients that draw and race without a pause, and keep a record of what the server confirmed.
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from 'vitest';
import { createRoom } from '../../client/sdk/index.ts';
import { OPEN, solve, WALL } from '../../shared/index.ts';
import { below, seededRandom } from '../../shared/random.ts';
import { enter, until, via } from '../harness.ts';
import { rightAnswer } from '../racing.ts';
import { Lesson } from './lesson.ts';

const SIDE = 200;
const DRAWERS = 4;
const RACERS = 3;
const COVERED = 5;
/** The pace of a hand, so that a long run does not use up the cells. */
const HAND_MS = 40;

/**
 * Every wall goes on a cell of its own, and another client covers each wall that it sees, once. So at the end a lost
 * edit has left its cell open, and one applied twice has left a wall.
 */
export class Workload {
  walls = [];
  /** `race round name` for each confirmed answer, and for each refused one. */
  answered = new Set();
  refused = new Set();
  #running = true;
  #loops = [];

  static async start(front, seed) {
    const work = new Workload();
    const [drawn, raced] = [await createRoom(front.origin, { rows: SIDE, cols: SIDE }), await createRoom(front.origin)];
    const several = (count, link) =>
      Promise.all(Array.from({ length: count }, (_, i) => enter(link, { name: `${i}` })));
    [work.coverer, ...work.drawers] = await several(DRAWERS + 1, drawn.play);
    work.racers = await several(RACERS, raced.play);
    work.host = await enter(raced.host);
    work.clients = [work.coverer, work.host, ...work.drawers, ...work.racers];
    work.lesson = await Lesson.start(front);
    work.#cover();
    work.#loops = [
      ...work.drawers.map((room, i) => work.#draw(room, i, seededRandom(seed + i))),
      ...work.racers.map((room) => work.#race(room)),
      work.#startRaces(),
    ];
    return work;
  }

  /** Resolves once every client has had an answer from a server, and the drawing has gone on. */
  async progress() {
    const { length } = this.walls;
    await Promise.all(this.clients.map((room) => room.synced()));
    await until(this.drawers[0], () => this.walls.length > length + DRAWERS);
  }

  /** Stops, and checks the record against every client and every server. */
  async check(servers) {
    await expect.poll(() => this.answered.size).toBeGreaterThan(0);
    this.#running = false;
    await Promise.all([...this.#loops, this.lesson.check(servers)]);
    for (const room of [this.coverer, this.coverer, ...this.clients]) await room.synced();

    const expected = new Uint8Array(SIDE * SIDE).fill(OPEN);
    for (const cell of this.walls) expected[cell] = COVERED;
    const fresh = (link) => Promise.all(servers.map((server) => enter(via(link, server))));
    for (const room of [this.coverer, ...this.drawers, ...(await fresh(this.coverer.link))]) {
      expect([...expected.keys()].filter((cell) => room.maze.cells[cell] !== expected[cell])).toEqual([]);
      expect(room.path).toEqual(solve(room.maze).path);
    }

    for (const room of [...this.racers, ...(await fresh(this.host.link))]) {
      expect(room.race.scores).toEqual(this.host.race.scores);
      const scored = [];
      for (const { id } of await room.pastRaces()) {
        for (const { name, points, rounds } of (await room.raceResult(id)).racers) {
          expect([rounds.length, rounds.reduce((sum, round) => sum + (round?.points ?? 0), 0)]).toEqual([3, points]);
          for (const [i, round] of rounds.entries()) {
            if (round?.points) scored.push(round.points >= 800 && round.points <= 1000 ? `${id} ${i} ${name}` : round);
          }
        }
      }
      const visible = [...this.answered].filter((key) => room.me.role === 'host' || key.endsWith(` ${room.me.name}`));
      expect(scored.sort()).toEqual(visible.sort());
    }
  }

  async #draw(room, index, random) {
    const cells = Array.from({ length: (SIDE * SIDE) / DRAWERS - 2 }, (_, i) => (i + 1) * DRAWERS + index);
    while (this.#running && cells.length > 0) {
      const [cell] = cells.splice(below(random, cells.length), 1);
      await Promise.all([room.paint([room.maze.cellAt(cell)], WALL), delay(HAND_MS)]);
      this.walls.push(cell);
    }
  }

  #cover() {
    const room = this.coverer;
    const covered = new Set();
    room.on('change', () => {
      const cell = room.maze.cells.indexOf(WALL);
      if (cell < 0 || covered.has(cell)) return;
      covered.add(cell);
      room.paint([room.maze.cellAt(cell)], COVERED);
    });
  }

  async #race(room) {
    const key = ({ race }) => `${race.id} ${race.round} ${room.me.name}`;
    const isNew = () => room.race?.phase === 'running' && !this.answered.has(key(room)) && !this.refused.has(key(room));
    while ((await Promise.race([until(room, isNew), this.#over])) === room) {
      const round = key(room);
      await room.submit(rightAnswer(room.race)).then(
        () => this.answered.add(round),
        ({ code }) => {
          expect(['late', 'no-race']).toContain(code);
          this.refused.add(round);
        },
      );
    }
  }

  #end;
  #over = new Promise((resolve) => {
    this.#end = resolve;
  });

  async #startRaces() {
    while (this.#running) {
      await this.host.startRace({ mode: 'shortest', rounds: 3, seconds: 2, difficulty: 'easy', hostPlays: false });
      await until(this.host, ({ race }) => race.phase === 'finished');
    }
    this.#end();
  }
}
