import type { Cursor, Role } from '../../shared/protocol.ts';
import { Alarm } from '../alarm.ts';
import { HERE, type Presence } from './presence.ts';

type Update =
  /** A server has begun to follow the room, and wants to know who is there. */
  | [room: string, kind: 'ask']
  | [room: string, kind: 'role', person: number, role: Role | null]
  | [room: string, kind: 'cursor', person: number, cursor: Cursor];

const BATCH_MS = 25;
/** An update is at most 60 bytes, and a PostgreSQL notification holds 8,000. */
const UPDATES_PER_MESSAGE = 120;
const HEARTBEAT_MS = 2000;
const SILENCE_MS = 5000;

/** Tells other servers who is here and where their cursors are, and hears the same from them. */
export class PresenceSync {
  readonly #publish: (text: string) => void;
  readonly #rooms = new Map<string, Presence>();
  /** Keyed by room, kind and person, so that a newer update replaces an unsent older one. */
  readonly #unsent = new Map<string, Update>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  readonly #alarm = new Alarm(() => this.#send());

  constructor(publish: (text: string) => void) {
    this.#publish = publish;
  }

  follow(room: string, presence: Presence): void {
    this.#rooms.set(room, presence);
    presence.on('changed', (person, server) => {
      if (server === HERE) this.#tell([room, 'role', person, presence.roleHere(person)]);
    });
    presence.on('cursor', (person, cursor, server) => {
      if (server === HERE && presence.spansServers) this.#tell([room, 'cursor', person, cursor]);
    });
    this.#tell([room, 'ask']);
  }

  forget(room: string): void {
    this.#rooms.delete(room);
  }

  hear(server: string, text: string): void {
    for (const update of JSON.parse(text) as Update[]) {
      const presence = this.#rooms.get(update[0]);
      if (!presence) continue;
      if (update[1] === 'ask') this.#tellEveryone(update[0], presence);
      if (update[1] === 'role') presence.hear(server, update[2], update[3], performance.now());
      if (update[1] === 'cursor') presence.emit('cursor', update[2], update[3], server);
    }
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#send();
  }

  #beat(): void {
    for (const [room, presence] of this.#rooms) {
      presence.expire(performance.now() - SILENCE_MS);
      this.#tellEveryone(room, presence);
    }
  }

  #tellEveryone(room: string, presence: Presence): void {
    for (const person of presence.peopleHere()) this.#tell([room, 'role', person, presence.roleHere(person)]);
  }

  #tell(update: Update): void {
    this.#unsent.set(`${update[0]} ${update[1]} ${update[2]}`, update);
    this.#alarm.by(performance.now() + BATCH_MS);
  }

  #send(): void {
    this.#alarm.cancel();
    const all = [...this.#unsent.values()];
    this.#unsent.clear();
    while (all.length > 0) this.#publish(JSON.stringify(all.splice(0, UPDATES_PER_MESSAGE)));
  }
}
