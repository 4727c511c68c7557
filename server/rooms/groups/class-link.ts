import { RoomError } from '../../../shared/errors.ts';
import { followerFacts } from '../../../shared/room/groups.ts';
import type { Room } from '../room.ts';

/**
 * Keeps a group's room in line with its class's room: its members, their names, the keys and the host's terms. It
 * holds the class's room in memory for as long as the group's is, on every server that has the group's.
 */
export class ClassLink {
  readonly #room: Room;
  readonly #parent: Promise<{ room: Room; release(): void }>;
  #following: Promise<void> = Promise.resolve();

  constructor(room: Room, parent: Promise<{ room: Room; release(): void }>) {
    this.#room = room;
    this.#parent = parent;
    parent.then(
      (held) => (room.log.ended ? held.release() : held.room.groupLinks.add(this)),
      () => room.log.end('unavailable'),
    );
  }

  /** Resolves when the group's room has all that the class's had stored at the time of the call. */
  async catchUp(): Promise<void> {
    const { room: parent } = await this.#parent;
    await parent.log.catchUp();
    await this.follow();
    if (this.#room.log.ended) throw new RoomError(this.#room.log.ended);
  }

  /** Call it whenever either room may have changed. */
  follow(): Promise<void> {
    this.#following = this.#following.then(async () => {
      const parent = (await this.#parent.catch(() => null))?.room;
      const { id, state, log } = this.#room;
      if (!parent || !state.group || log.ended) return;
      if (parent.log.ended || parent.state.deleted) return log.end(parent.log.ended ?? 'room-deleted');
      const wanted = followerFacts(parent.state, id);
      const held = { keys: state.keys, terms: state.settings.group, members: state.group.members };
      if (parent.state.seq <= state.group.seq || JSON.stringify(wanted) === JSON.stringify(held)) return;
      await this.#room.append({ fact: { type: 'followClass', seq: parent.state.seq, ...wanted } });
    });
    return this.#following;
  }

  stop(): void {
    this.#parent.then(
      ({ room, release }) => room.groupLinks.delete(this) && release(),
      () => {},
    );
  }
}
