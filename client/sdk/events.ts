import type { Spans } from '../../shared/encoding/spans.ts';
import type { RoomError } from '../../shared/errors.ts';

export interface RoomEvents {
  /** Anything but a cursor changed. `cells` lists those that may differ, while `room.maze` is the same object. */
  change: { cells: Spans[] };
  cursors: undefined;
  /** One of this client's commands was refused. Its promise rejects as well. */
  refused: RoomError;
  /** For good: by `close()`, or because this client may no longer be in the room. */
  close: RoomError;
}

type Listener<Name extends keyof RoomEvents> = (detail: RoomEvents[Name]) => void;

/** A room's listeners. */
export class Events {
  readonly #listeners = new Map<keyof RoomEvents, Set<Listener<never>>>();
  readonly #takeCells: () => Spans[];
  #inChange = false;
  #changeLater?: ReturnType<typeof setTimeout>;

  /** `takeCells` gives the cells that have changed since it was last called. */
  constructor(takeCells: () => Spans[]) {
    this.#takeCells = takeCells;
  }

  on<Name extends keyof RoomEvents>(name: Name, listener: Listener<Name>): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  emit<Name extends keyof RoomEvents>(name: Name, detail: RoomEvents[Name]): void {
    for (const listener of this.#listeners.get(name) ?? []) listener(detail as never);
  }

  /** Emits `change`. A change that a listener makes is emitted later, so a listener that draws does not recurse. */
  changed(): void {
    clearTimeout(this.#changeLater);
    this.#changeLater = this.#inChange ? setTimeout(() => this.changed()) : undefined;
    if (this.#inChange) return;
    this.#inChange = true;
    try {
      this.emit('change', { cells: this.#takeCells() });
    } finally {
      this.#inChange = false;
    }
  }
}
