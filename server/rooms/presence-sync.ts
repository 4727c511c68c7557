import type { Cursor, Role } from '../../shared/protocol.ts';
import { HERE, type Presence } from './presence.ts';

type News =
  /** A server has begun to follow the room, and wants to know who is there. */
  | [room: string, kind: 'ask']
  | [room: string, kind: 'role', person: number, role: Role | null]
  | [room: string, kind: 'cursor', person: number, cursor: Cursor];

const BATCH_MS = 25;
/** An item is at most 60 bytes, and a PostgreSQL notification holds 8,000. */
const ITEMS_PER_MESSAGE = 120;
const HEARTBEAT_MS = 2000;
const SILENCE_MS = 5000;

/** Tells other servers who is here and where their cursors are, and hears the same from them. */
export class Gossip {
  readonly #publish: (text: string) => void;
  readonly #rooms = new Map<string, Presence>();
  /** Keyed by room, kind and person, so that a newer item replaces an unsent older one. */
  readonly #unsent = new Map<string, News>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  #timer?: NodeJS.Timeout;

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
    for (const news of JSON.parse(text) as News[]) {
      const presence = this.#rooms.get(news[0]);
      if (!presence) continue;
      if (news[1] === 'ask') this.#tellEveryone(news[0], presence);
      if (news[1] === 'role') presence.hear(server, news[2], news[3], performance.now());
      if (news[1] === 'cursor') presence.emit('cursor', news[2], news[3], server);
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

  #tell(news: News): void {
    this.#unsent.set(`${news[0]} ${news[1]} ${news[2]}`, news);
    this.#timer ??= setTimeout(() => this.#send(), BATCH_MS);
  }

  #send(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const all = [...this.#unsent.values()];
    this.#unsent.clear();
    while (all.length > 0) this.#publish(JSON.stringify(all.splice(0, ITEMS_PER_MESSAGE)));
  }
}
