import { unionOf, withoutSpans } from '../../shared/encoding/spans.ts';
import { RoomError, type RoomErrorCode } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import { type Address, PROTOCOL_VERSION } from '../../shared/links.ts';
import type { CommandInput, Frame, Head, OwnView, RoomSettings } from '../../shared/protocol.ts';
import { Connection } from './connection.ts';
import { Drawing, type Guess } from './drawing.ts';
import { Events } from './events.ts';
import { Outbox, type Pending, type Settle } from './outbox.ts';
import { RaceReader } from './race.ts';
import { Roster } from './roster.ts';
import { Syncs } from './syncs.ts';
import { newToken } from './token.ts';
import { UndoHistory } from './undo.ts';

export interface SessionOptions {
  name?: string;
  token: string;
  onProgress(share: number): void;
}

/** After these, connecting again cannot help. */
const FINAL: RoomErrorCode[] = [
  'bad-message',
  'old-client',
  'no-room',
  'wrong-key',
  'room-closed',
  'room-deleted',
  'removed',
  'links-replaced',
];

/** Hands what the server sends to the parts that hold one client's copy of a room. `Room` is its public face. */
export class Session {
  readonly address: Address;
  readonly token: string;
  readonly connection: Connection;
  readonly outbox = new Outbox();
  readonly drawing = new Drawing();
  readonly history = new UndoHistory();
  readonly races = new RaceReader();
  readonly roster = new Roster();
  readonly events = new Events(() => this.drawing.takeTouched());
  /** Both are set before the first `change`. */
  own!: OwnView;
  settings!: RoomSettings;
  stalled = false;
  /** Why the connection is down or closed, if the server said. */
  error: RoomError | null = null;
  closed = false;
  readonly #syncs = new Syncs();
  /** The last race for which the clock was set. */
  #timedRace?: number;

  constructor(address: Address, { name, token, onProgress }: SessionOptions) {
    this.address = { ...address };
    this.token = token;
    const identity = { protocol: PROTOCOL_VERSION, room: address.room, token, instance: newToken(), name };
    this.connection = new Connection(address.origin, this.outbox, {
      hello: () => ({ ...identity, key: this.address.key }),
      progress: onProgress,
      frame: (head, frame) => this.#take(head, frame),
      dropped: (error) => this.#dropped(error),
    });
  }

  /** Queues a command, and shows its `guess` until it is settled. The caller then calls `events.changed`. */
  send(command: CommandInput, guess?: Guess): Promise<void> {
    return this.promise((settle) => {
      // A paint is made by this client, and is small enough. Any other command holds the caller's objects, so it is copied.
      const text = command.type === 'paint' ? null : JSON.stringify(command);
      // socket.io would close the connection without saying why, and the command would be resent for ever.
      if (text && new Blob([text]).size > limits.messageBytes - 100) return settle(new RoomError('too-large'));
      if (guess) this.drawing.guess(guess);
      this.outbox.add(text ? JSON.parse(text) : command, settle, guess);
      this.#flush();
    });
  }

  synced(): Promise<void> {
    return this.promise((settle) =>
      this.outbox.afterPending(() => {
        if (this.closed) return settle(this.error);
        this.#syncs.add(settle);
        this.#flush();
      }),
    );
  }

  /** A promise that nobody need await: a refusal that is ignored must not crash a bot. */
  promise(start: (settle: Settle) => void): Promise<void> {
    const promise = new Promise<void>((resolve, reject) => {
      if (this.closed) reject(this.error);
      else start((error) => (error ? reject(error) : resolve()));
    });
    promise.catch(() => {});
    return promise;
  }

  close(error: RoomError): void {
    if (this.closed) return;
    this.closed = true;
    this.error = error;
    this.connection.close();
    for (const { command, settlers } of this.outbox.abandon()) {
      const asked = command.type === 'deleteRoom' && (error.code === 'room-deleted' || error.code === 'no-room');
      for (const settle of settlers) settle(asked ? null : error);
    }
    this.#syncs.abandon(error);
    this.events.emit('close', error);
    if (this.settings) this.events.changed();
  }

  #isOwed = () => this.outbox.size + this.#syncs.size > 0;

  #flush(): void {
    const { live, uplink } = this.connection;
    if (!live || !this.#isOwed()) return;
    uplink?.sendDue();
    this.#syncs.ask(live);
    this.connection.expectAnswer(this.#isOwed);
  }

  #dropped(error: RoomError | null): void {
    const joined = this.settings !== undefined;
    const passing = error === null || error.code === 'unavailable' || (joined && !FINAL.includes(error.code));
    if (!passing) {
      this.close(error);
      return;
    }
    this.error = error;
    this.outbox.dropped();
    this.#syncs.dropped();
    this.roster.cursors.clear();
    this.events.emit('cursors', undefined);
    if (joined) this.events.changed();
  }

  #take({ own, done, refusals = [], now }: Head, frame: Frame): void {
    const isSnapshot = now !== undefined;
    const wasLagging = this.drawing.solution?.lagging;
    if (isSnapshot) this.error = null;
    if (own) {
      this.own = own;
      this.address.key = own.keys.host ?? own.keys.play ?? own.keys.watch ?? '';
    }
    const finished = done === undefined ? [] : this.outbox.confirm(done, refusals);
    this.#takeDrawing(frame, finished);
    this.settings = frame.settings ?? this.settings;
    this.stalled = frame.stalled ?? this.stalled;
    this.roster.update(frame, this.own.person, isSnapshot);
    if (own || frame.race !== undefined || frame.progress || frame.people) this.races.update(frame);
    // A race's clock is worth one round trip to set well.
    if (frame.race && frame.race.id !== this.#timedRace) this.connection.check();
    this.#timedRace = frame.race?.id ?? this.#timedRace;
    this.#flush();

    // Listeners come last, so that one that throws leaves no promise unsettled.
    for (const { settlers, refusal } of finished) {
      for (const settle of settlers) settle(refusal);
    }
    const { entries, lagging: _, cursors, ...news } = frame;
    if (cursors || news.gone?.length || news.race) this.events.emit('cursors', undefined);
    for (const { command, refusal } of finished) {
      if (refusal && command.type !== 'draft') this.events.emit('refused', refusal);
    }
    if (entries > 0 || Object.keys(news).length > 0 || wasLagging !== this.drawing.solution?.lagging)
      this.events.changed();
  }

  #takeDrawing(frame: Frame, finished: Pending[]): void {
    const { drawing, history } = this;
    const { id, maze } = drawing;
    const settled = finished.flatMap(({ guesses }) => guesses);
    drawing.update(frame, settled);
    if (drawing.id !== id) history.forget();
    else if (drawing.maze !== maze) history.noteDifferences(maze, drawing.maze);
    const own = unionOf(settled.flatMap(({ edit }) => (edit ? [edit[1]] : [])));
    for (const [, spans] of frame.edits ?? []) history.noteOthers(withoutSpans(spans, own));
  }
}
