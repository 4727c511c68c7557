import { setTimeout as delay } from 'node:timers/promises';
import { countCells } from '../../shared/encoding/spans.ts';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import { type Batch, type Command, check, commandSchema } from '../../shared/protocol.ts';
import type { Fact } from '../../shared/room/entry.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { needsSettling, settle } from '../rooms/settle.ts';
import type { Member } from './member.ts';

/** A connection may run this far ahead of its rate. */
const BURST_MS = 4000;
const RETRY_MS = 500;

/** Takes one connection's commands to the log, in order. Its rate limit delays and never skips. */
export class Inbox {
  readonly #member: Member;
  readonly #room: Room;
  readonly #rooms: Rooms;
  readonly #queue: { n: number; heard: number; input: unknown }[] = [];
  #received = 0;
  #working = false;
  #lastAppend: Promise<void> = Promise.resolve();
  /** When the commands so far would be through, at the allowed rate. */
  #paidUntil = 0;

  constructor(member: Member, room: Room, rooms: Rooms) {
    this.#member = member;
    this.#room = room;
    this.#rooms = rooms;
  }

  /** Throws if the client breaks the rules of numbering. Anything else wrong with a command refuses that command. */
  receive({ first, heard, commands }: NonNullable<Batch<unknown>['numbered']>): void {
    const done = this.#room.state.instances[this.#member.instance]?.done ?? 0;
    const last = Math.max(this.#received, done);
    if (first > last + 1) throw new RoomError('out-of-order');
    if (first + commands.length - 1 > done + limits.commandsInFlight) throw new RoomError('too-fast');
    for (let n = last + 1; n < first + commands.length; n++) {
      this.#received = n;
      this.#queue.push({ n, heard, input: commands[n - first] });
    }
    if (!this.#working) this.#work();
  }

  /** It awaits nothing for an ordinary edit within the rate, so that goes to the log in the tick that it arrives. */
  async #work(): Promise<void> {
    const { socket, instance } = this.#member;
    this.#working = true;
    for (let next = this.#queue.shift(); next && socket.connected; next = this.#queue.shift()) {
      let fact: Fact;
      let weight = 1;
      try {
        const command = check(commandSchema, next.input);
        weight = weightOf(command, this.#room.cells);
        fact = needsSettling(command) ? await this.#settle(command) : command;
      } catch (error) {
        if (!(error instanceof RoomError) || error.code === 'unavailable') {
          // The database or a worker failed, which is no reason to refuse.
          this.#room.services.log.warn({ err: error, room: this.#room.id }, 'cannot settle a command yet');
          this.#queue.unshift(next);
          await delay(RETRY_MS);
          continue;
        }
        fact = { type: 'refuse', code: error.code, detail: error.detail };
      }
      this.#lastAppend = this.#room.log.append({ fact, by: this.#member.who, sent: [instance, next.n, next.heard] });
      const wait = this.#charge(weight);
      if (wait > 0) await delay(wait);
      if (this.#room.keeper.isBehind) await this.#room.keeper.written();
    }
    this.#working = false;
  }

  async #settle(command: Parameters<typeof settle>[0]): Promise<Fact> {
    await this.#lastAppend;
    await this.#room.packer.awaited;
    return settle(command, { rooms: this.#rooms, room: this.#room, by: this.#member.who });
  }

  #charge(weight: number): number {
    const now = performance.now();
    this.#paidUntil = Math.max(this.#paidUntil, now) + (weight * 1000) / this.#room.services.limits.commandsPerSecond;
    return this.#paidUntil - now - BURST_MS;
  }
}

/** About how many one-cell edits a command costs the server. */
function weightOf(command: Command, roomCells: number): number {
  const wholeMaze = (cells: number) => 20 + Math.min(cells, limits.roomSide ** 2) / 8192;
  switch (command.type) {
    case 'paint':
      return 1 + command.spans.length / 1024 + Math.min(countCells(command.spans), roomCells) / 8192;
    case 'draft':
    case 'submit':
      return 5 + command.cells.length / 256;
    case 'resize':
    case 'generate':
      return wholeMaze(Math.max(roomCells, command.rows * command.cols));
    case 'clear':
    case 'restore':
      return wholeMaze(roomCells);
    case 'startRace':
    case 'offerCode':
    case 'replaceLinks':
      return 100;
    default:
      return 1;
  }
}
