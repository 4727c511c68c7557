import { isPupilToken } from '../../shared/class/codes.ts';
import type { PackedMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError, type RoomErrorCode, unlessRefused } from '../../shared/errors.ts';
import type { Hello } from '../../shared/protocol.ts';
import { readRecord } from '../../shared/race/record.ts';
import { apply } from '../../shared/room/apply.ts';
import type { Entry, EntryBody, Issuer } from '../../shared/room/entry.ts';
import { personWith } from '../../shared/room/hosting.ts';
import { admits, currentAccess } from '../../shared/room/permissions.ts';
import { type Snapshot, stateFrom, writeSnapshot } from '../../shared/room/snapshot.ts';
import type { Change, RoomState } from '../../shared/room/state.ts';
import { entryOf, readEntry } from '../../shared/room/upgrade.ts';
import { Log } from '../log/log.ts';
import { logKinds } from '../log-kinds.ts';
import { AT_ONCE, type CommitPace } from '../store/committer.ts';
import type { RecordKind, RoomRecord } from '../store/store.ts';
import { isLarge } from '../workers/lanes.ts';
import { eraseUnusedGroups } from './commands/settle-groups.ts';
import type { ClassLink } from './groups/class-link.ts';
import { Latecomers } from './groups/latecomers.ts';
import { PackedMazeCache } from './packed-maze-cache.ts';
import { LivePath } from './path/live-path.ts';
import { Presence } from './presence.ts';
import { Referee } from './race/referee.ts';
import { RecordWriter } from './record-writer.ts';
import { roleOfKey, secretOf } from './secrets.ts';
import type { Services } from './services.ts';

/** Whatever sends a room to the people in it. */
export interface Audience {
  note(change: Change, entry: Entry): void;
  ended(why: RoomErrorCode): void;
  readonly commitPace: CommitPace;
}

/** Replaying a version or a whole new maze takes as long, for each cell, as this many bytes of log. */
const BYTES_PER_REPLACED_CELL = 1 / 32;

/** A room forgets the people whom it has seen least lately. After this many newcomers, those still here count as seen. */
const SEEN_EVERY = 1000;

const SPARE_FOR_HOSTS = 10;

/** Takes the place of a command that cannot be stored. Its number must be used up, or it would be sent again for ever. */
function asRefusal(entry: EntryBody): EntryBody {
  return entryOf({ ...entry, fact: { type: 'refuse', code: 'cannot-store' } });
}

/** A room in this server's memory: its state, the log that carries it, and the parts that follow each entry. */
export class Room {
  readonly id: string;
  readonly state: RoomState;
  readonly services: Services;
  readonly log: Log<EntryBody, Change>;
  readonly presence = new Presence();
  readonly path: LivePath;
  audience?: Audience;
  /** If this room is a group's, its link to its class; and if it is a class's, the links of its groups in memory. */
  classLink?: ClassLink;
  readonly groupLinks = new Set<ClassLink>();
  /** Cells promised to a maze that is on its way. */
  reservedCells = 0;
  readonly #packedMaze: PackedMazeCache;
  readonly #recordWriter: RecordWriter;
  readonly #referee: Referee;
  readonly #latecomers: Latecomers;
  readonly #onEnded: () => void;

  constructor(id: string, seq: number, snapshot: Snapshot, services: Services, onEnded: () => void) {
    this.id = id;
    this.state = stateFrom(snapshot, seq);
    this.services = services;
    this.#onEnded = onEnded;
    const subject = {
      kind: logKinds.room,
      read: (text: string) => this.#read(text),
      apply: (entry: Entry) => this.#apply(entry),
      replayCost: ({ version }: Change) => (version?.maze.cells.length ?? 0) * BYTES_PER_REPLACED_CELL,
      snapshot: () => writeSnapshot(this.state),
      commitPace: () => this.audience?.commitPace ?? AT_ONCE,
      ended: (why: RoomErrorCode) => this.#ended(why),
    };
    this.log = new Log(id, seq, subject, services);
    this.#packedMaze = new PackedMazeCache(id, this.state, services.workers);
    this.#recordWriter = new RecordWriter(id, this.state, this.log.writes, services);
    this.path = new LivePath(this);
    this.#referee = new Referee(this);
    this.#latecomers = new Latecomers(this);
  }

  /** Applies an entry, and tells each follower. A later one may rely on the earlier ones having heard. */
  #apply(entry: Entry): Change {
    const change = apply(this.state, entry);
    if (change.maze === 'replaced') this.reservedCells = 0;
    this.#packedMaze.note(change);
    this.#recordWriter.note(change);
    this.path.note(change);
    this.#referee.note(change, entry.fact);
    this.audience?.note(change, entry);
    if (change.access) this.#latecomers.wake();
    if (change.access || change.settings || change.people) this.#tellGroups();
    if (entry.fact.type === 'startGroups') eraseUnusedGroups(this, entry.fact);
    if (entry.fact.type === 'join' && this.state.lastPerson % SEEN_EVERY === 0) this.#logSeen();
    if (this.state.deleted) this.log.erase();
    return change;
  }

  /** A group's room checks its own link too, since another server may have logged an older copy of the class. */
  #tellGroups(): void {
    for (const link of this.classLink ? [this.classLink] : this.groupLinks) link.follow();
  }

  #logSeen(): void {
    const people = this.presence.peopleHere();
    if (people.length > 0) this.append({ fact: { type: 'seen', people } });
  }

  #ended(why: RoomErrorCode): void {
    this.path.stop();
    this.#referee.stop();
    this.#latecomers.stop();
    this.classLink?.stop();
    this.#tellGroups();
    this.audience?.ended(why);
    this.#onEnded();
  }

  /** A large new maze is unpacked by a worker, so that other rooms go on meanwhile. If that fails, `apply` does it. */
  async #read(text: string): Promise<EntryBody> {
    const body = readEntry(text);
    const { fact } = body;
    if (fact.type === 'replace' && isLarge(fact.packed)) {
      const unpacking = this.services.workers.forMaze(fact.packed, this.id).call('unpack', fact.packed);
      fact.cells = await unpacking.catch(() => undefined);
    }
    return body;
  }

  get cells(): number {
    return Math.max(this.reservedCells, this.state.drawing.maze.cells.length);
  }

  get stalled(): boolean {
    return this.services.committer.stalledRooms.has(this.id);
  }

  /** Gives why the entry was refused or not stored, or null. Commands come here through an `Intake`. */
  append(content: Omit<EntryBody, 'rules'>): Promise<RoomError | null> {
    return this.log.append(entryOf(content), content.sent && asRefusal);
  }

  /** Resolves when the room can take another command without its unwritten records piling up. */
  async hasCapacity(): Promise<void> {
    if (this.#recordWriter.isBehind) await this.log.writes.written();
  }

  /** Calls `use` with the maze packed, in the same tick in which that is true of the state. Most often that is at once. */
  withPackedMaze<Result>(use: (maze: PackedMaze) => Result | Promise<Result>): Promise<Result> {
    const { wait } = this.#packedMaze;
    return wait
      ? wait.then(() => this.withPackedMaze(use))
      : new Promise((resolve) => resolve(use(this.#packedMaze.get())));
  }

  /** The summaries of one kind of record as JSON, newest first, with all that the entries so far gave rise to. */
  async summaries(kind: RecordKind): Promise<string[]> {
    await this.log.writes.written();
    return this.services.store.summaries(this.id, kind);
  }

  /** A record's body as JSON. */
  async record(kind: RecordKind, id: number): Promise<string> {
    await this.log.writes.written();
    const body = Number.isSafeInteger(id) && (await this.services.store.record(this.id, kind, id));
    if (!body) throw new RoomError('not-found');
    return body;
  }

  /** The marks of the room's races, and those of its challenges as they were last stored. */
  async marks(): Promise<RoomRecord[]> {
    await this.log.writes.written();
    await this.#recordWriter.markOldRaces();
    return this.services.store.records(this.id, 'marks');
  }

  async pastRace(id: number) {
    return readRecord(await this.record('race', id), (person) => !this.state.people[person]?.removed);
  }

  /** Who holds this key and token. `person` is 0 for a token that has not joined. Throws unless they may come in. */
  identify(key: string, token?: string): Issuer {
    const { state } = this;
    if (this.log.ended) throw new RoomError(this.log.ended);
    const secret = token && this.#secretOf(token);
    const person =
      isPupilToken(token) && !state.group ? this.pupilWith(token) : (secret && personWith(state, secret)) || 0;
    const { pupil, pass, signOuts } = state.people[person] ?? {};
    const sets = pass && !pupil ? [state.keys, ...state.oldKeys] : [state.keys];
    // A pupil's code makes them a player with any key or none, so that their slip outlasts the links.
    const roles = sets.map((keys) => roleOfKey(keys, key) ?? (pupil && 'player'));
    const role = roles.find(Boolean);
    if (!role) throw new RoomError('wrong-key');
    const who = unlessRefused(
      currentAccess(state, { person, role, links: state.links - roles.indexOf(role), signOuts }),
    );
    if (!admits(state, role, secret)) throw new RoomError('not-in-group');
    if (person === 0 && role !== 'host' && state.settings.closed) throw new RoomError('room-closed');
    return who;
  }

  /** The listed pupil whose code this token has. Throws if there is none. */
  pupilWith(token = ''): number {
    const person = personWith(this.state, this.#secretOf(token));
    if (person === null) throw new RoomError('wrong-pupil-code');
    return person;
  }

  /** Logs a newcomer's arrival, if they may come in, so that `identify` then knows them. */
  async register({ key, token, name = '' }: Hello): Promise<void> {
    const who = this.identify(key, token);
    if (who.person !== 0) return;
    this.assertSpaceFor(who);
    if (this.stalled) throw new RoomError('unavailable');
    const secret = this.#secretOf(token);
    // A group's member has the name that the class's room gives them, even if they were here before with another code.
    const member = this.state.group?.members[secret];
    const fact = { type: 'join', secret, name: member ?? name, mayShareName: member ? true : undefined } as const;
    const failure = await this.append({ fact });
    if (failure) throw failure;
  }

  /** A person is the same in a class's room and in its groups'. */
  #secretOf(token: string): string {
    return secretOf(this.state.group?.parent ?? this.id, token);
  }

  /**
   * Throws unless someone who has `own` connections here may open another. A first connection needs a place among the
   * people, and a further one among the connections, so nobody's tabs keep a classmate out. A full room lets its host in.
   */
  assertSpaceFor({ role }: Issuer, own = 0): void {
    const { limits, memory } = this.services;
    if (own >= limits.personConnections)
      throw new RoomError('too-many-tabs', `the limit is ${limits.personConnections}`);
    const isHost = role === 'host';
    const taken = own === 0 || isHost ? this.presence.headcount : this.presence.size;
    if (taken >= limits.roomPeople + (isHost ? SPARE_FOR_HOSTS : 0)) throw new RoomError('room-full');
    if (!isHost) memory.assertSpace();
  }
}
