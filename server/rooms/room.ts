import { RoomError } from '../../shared/errors.ts';
import type { Hello } from '../../shared/protocol.ts';
import type { Issuer } from '../../shared/room/entry.ts';
import { personWith } from '../../shared/room/hosting.ts';
import { currentAccess } from '../../shared/room/permissions.ts';
import type { RoomState } from '../../shared/room/state.ts';
import { Keeper } from './keeper.ts';
import { LivePath } from './live-path.ts';
import { Packer } from './packer.ts';
import { Presence } from './presence.ts';
import { Referee } from './referee.ts';
import { RoomLog } from './room-log.ts';
import { roleOfKey, secretOf } from './secrets.ts';
import type { Services } from './services.ts';

/** A room in this server's memory: its log, and the parts that follow the log. */
export class Room {
  readonly services: Services;
  readonly log: RoomLog;
  readonly packer: Packer;
  readonly keeper: Keeper;
  readonly path: LivePath;
  readonly presence = new Presence();
  /** Cells promised to a maze that is on its way. */
  reservedCells = 0;

  constructor(id: string, state: RoomState, services: Services) {
    this.services = services;
    this.log = new RoomLog(id, state, services);
    this.packer = new Packer(this.log, services.workers);
    this.keeper = new Keeper(this.log, this.packer, services);
    this.path = new LivePath(this.log, services);
    new Referee(this.log, this.presence, services);
    this.log.on('applied', ({ maze }) => {
      if (maze === 'replaced') this.reservedCells = 0;
    });
  }

  get id(): string {
    return this.log.id;
  }

  get state(): RoomState {
    return this.log.state;
  }

  get cells(): number {
    return Math.max(this.reservedCells, this.state.drawing.maze.cells.length);
  }

  get stalled(): boolean {
    return this.services.committer.stalledRooms.has(this.id);
  }

  /** Who holds this key and token. `person` is 0 for a token that has not joined. Throws unless they may come in. */
  identify(key: string, token?: string): Issuer {
    const { state } = this;
    if (this.log.ended) throw new RoomError(this.log.ended);
    const person = (token && personWith(state, secretOf(this.id, token))) || 0;
    const sets = state.people[person]?.pass ? [state.keys, ...state.oldKeys] : [state.keys];
    const roles = sets.map((keys) => roleOfKey(keys, key));
    const role = roles.find(Boolean);
    if (!role) throw new RoomError('wrong-key');
    const who = currentAccess(state, { person, role, links: state.links - roles.indexOf(role) });
    if (typeof who === 'string') throw new RoomError(who);
    if (person === 0 && role !== 'host' && state.settings.closed) throw new RoomError('room-closed');
    return who;
  }

  /** Logs a newcomer's arrival, if they may come in, so that `identify` then knows them. */
  async register({ key, token, name = '' }: Hello): Promise<void> {
    const who = this.identify(key, token);
    if (who.person !== 0) return;
    this.assertSpaceFor(who);
    if (this.stalled) throw new RoomError('unavailable');
    await this.log.append({ fact: { type: 'join', secret: secretOf(this.id, token), name } });
  }

  /** A full room still lets its host in. */
  assertSpaceFor({ role }: Issuer): void {
    const spare = role === 'host' ? 10 : 0;
    if (this.presence.size >= this.services.limits.roomPeople + spare) throw new RoomError('room-full');
  }
}
