import { setTimeout as delay } from 'node:timers/promises';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import { type Batch, check, commandSchema } from '../../shared/protocol.ts';
import { Intake } from '../rooms/commands/intake.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Member } from './member.ts';

const RETRY_MS = 500;

/** Queues one connection's numbered commands, drops repeats, and hands the rest to the room in order. */
export class Inbox {
  readonly #member: Member;
  readonly #room: Room;
  readonly #intake: Intake;
  readonly #queue: { n: number; heard: number; input: unknown }[] = [];
  #received = 0;

  constructor(member: Member, room: Room, rooms: Rooms) {
    this.#member = member;
    this.#room = room;
    this.#intake = new Intake(room, rooms);
  }

  /** Throws if the client breaks the rules of numbering. Anything else wrong with a command refuses that command. */
  receive({ first, heard, commands }: NonNullable<Batch<unknown>['numbered']>): void {
    const done = this.#room.state.instances[this.#member.instance]?.done ?? 0;
    const last = Math.max(this.#received, done);
    if (first > last + 1) throw new RoomError('out-of-order');
    if (first + commands.length - 1 > done + limits.commandsInFlight) throw new RoomError('too-fast');
    const wasIdle = this.#queue.length === 0;
    for (let n = last + 1; n < first + commands.length; n++) {
      this.#received = n;
      this.#queue.push({ n, heard, input: commands[n - first] });
    }
    if (wasIdle) this.#work();
  }

  async #work(): Promise<void> {
    const { socket, instance } = this.#member;
    while (this.#queue.length > 0 && socket.connected) {
      const { n, heard, input } = this.#queue[0];
      try {
        await this.#intake.take(() => check(commandSchema, input), this.#member.who, [instance, n, heard]);
        this.#queue.shift();
      } catch (error) {
        this.#room.services.logger.warn({ err: error, room: this.#room.id }, 'cannot settle a command yet');
        await delay(RETRY_MS);
      }
    }
  }
}
