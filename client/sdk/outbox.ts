import { unionOf } from '../../shared/encoding/spans.ts';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import type { Batch, CommandInput, Refusal } from '../../shared/protocol.ts';
import type { Guess } from './drawing.ts';

export type Settle = (error: RoomError | null) => void;

export interface Pending {
  command: CommandInput;
  /** One for each call that was merged into this command. */
  settlers: Settle[];
  guesses: Guess[];
  refusal: RoomError | null;
}

/** A waiting paint takes in the next only while it is this small, so that merging stays cheap. */
const MERGE_SPANS = 256;

/** Numbers one instance's commands, and keeps each until the server says that it is done. */
export class Outbox {
  /** The first has the number `done + 1`. */
  readonly #pending: Pending[] = [];
  #done = 0;
  /** How many of them went out on this connection, and on any. One that has gone out must never change. */
  #sent = 0;
  #everSent = 0;

  get size(): number {
    return this.#pending.length;
  }

  add(command: CommandInput, settle: Settle, guess?: Guess): void {
    const last = this.#pending.length > this.#everSent ? this.#pending[this.#pending.length - 1] : undefined;
    const both = last && merged(last.command, command);
    if (last && both) {
      last.command = both;
      last.settlers.push(settle);
      if (guess) last.guesses.push(guess);
    } else {
      this.#pending.push({ command, settlers: [settle], guesses: guess ? [guess] : [], refusal: null });
    }
  }

  /** Calls back when all that is pending now is done, whether or not it was refused. */
  afterPending(callback: () => void): void {
    if (this.#pending.length === 0) callback();
    else this.#pending[this.#pending.length - 1].settlers.push(callback);
  }

  get hasUnsent(): boolean {
    return this.#sent < Math.min(this.#pending.length, limits.commandsInFlight);
  }

  /** The commands for the next batch. One that may be large goes alone, so that a batch stays under the size limit. */
  takeUnsent(): Batch<CommandInput>['numbered'] {
    const numbered = { first: this.#done + this.#sent + 1, heard: this.#done, commands: [] as CommandInput[] };
    while (this.hasUnsent) {
      const { command } = this.#pending[this.#sent];
      const isSmall = command.type === 'paint' && command.spans.length <= 2 * MERGE_SPANS;
      if (!isSmall && numbered.commands.length > 0) break;
      numbered.commands.push(command);
      this.#sent++;
      if (!isSmall) break;
    }
    this.#everSent = Math.max(this.#everSent, this.#sent);
    return numbered;
  }

  dropped(): void {
    this.#sent = 0;
  }

  /** Takes out the commands up to number `done`. A server that has forgotten this instance sets the count back. */
  confirm(done: number, refusals: Refusal[]): Pending[] {
    for (const [n, code, detail] of refusals) {
      const pending = this.#pending[n - this.#done - 1];
      if (pending) pending.refusal = new RoomError(code, detail);
    }
    const finished = this.#pending.splice(0, Math.max(0, Math.min(done - this.#done, this.#everSent)));
    this.#done = done;
    this.#sent = Math.max(0, this.#sent - finished.length);
    this.#everSent -= finished.length;
    return finished;
  }

  abandon(): Pending[] {
    return this.#pending.splice(0);
  }
}

/** One command that does what these two do, if there is one. */
function merged(first: CommandInput, second: CommandInput): CommandInput | null {
  if (first.type === 'paint' && second.type === 'paint') {
    const alike = first.maze === second.maze && first.value === second.value && first.only === second.only;
    const small = first.spans.length + second.spans.length <= 2 * MERGE_SPANS;
    return alike && small ? { ...first, spans: unionOf([first.spans, second.spans]) } : null;
  }
  if (first.type === 'draft' && second.type === 'draft') return first.round === second.round ? second : null;
  return first.type === 'present' && second.type === 'present' ? second : null;
}
