// Calls functions that run in a worker thread.
import { createRequire } from 'node:module';
import { parentPort, Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { RoomError, type RoomErrorCode } from '../../shared/errors.ts';
import { collectIfGrown, isSwollen } from '../garbage.ts';

type Functions = Record<string, (...args: never[]) => unknown>;
/** A thrown error as plain data, since a message would lose its class and its code. */
type Failure = { message: string; code?: string; refusal?: [RoomErrorCode, string?] };
/** birpc's reply, in which `e` is what the function threw. */
type Reply = { e?: Failure; swollen: boolean };

/** A call cannot be interrupted, so a timeout would not free the worker. */
const OPTIONS = { timeout: -1, proxify: false } as const;

/** The path of a file in dist/. A worker cannot load TypeScript, so even tests run the built one. */
export function builtFile(name: string): string {
  return createRequire(import.meta.url).resolve(`#built/${name}`);
}

/** An argument that is an `ArrayBuffer` is moved to the worker. The others are copied. */
export const movedOf = (args: unknown[]) => args.filter((arg) => arg instanceof ArrayBuffer);

/** A worker that starts when first called, answers calls in order, and starts again if it has stopped or died. */
export class Thread<Served extends Functions> {
  /** Whether the last call left the worker holding much memory. */
  swollen = false;
  holders = 0;
  readonly #script: string;
  readonly #data: unknown;
  readonly #idleMs?: number;
  #running?: { worker: Worker; rpc: BirpcReturn<Served, object, false> };
  #idleTimer?: NodeJS.Timeout;
  #closed = false;

  /** With `idleMs`, the worker stops after that long with no holder, which frees its memory. */
  constructor(script: string, data?: unknown, idleMs?: number) {
    this.#script = script;
    this.#data = data;
    this.#idleMs = idleMs;
  }

  async call<Name extends keyof Served>(
    name: Name,
    ...args: Parameters<Served[Name]>
  ): Promise<ReturnType<Served[Name]>> {
    if (this.#closed) throw new RoomError('unavailable');
    this.#running ??= this.#start();
    const release = this.hold();
    return this.#running.rpc.$call(name, ...(args as never)).finally(release) as ReturnType<Served[Name]>;
  }

  /** Keeps the worker and its state from stopping when idle, as a call does. Gives the function that releases it. */
  hold(): () => void {
    this.holders++;
    return () => {
      this.holders--;
      this.#restartIdleTimer();
    };
  }

  /** Stops a worker that has no call to answer, which frees its memory. The next call starts another. */
  async stop(): Promise<void> {
    const worker = this.#running?.worker;
    this.#running = undefined;
    this.swollen = false;
    await worker?.terminate();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.stop();
  }

  #restartIdleTimer(): void {
    if (this.#idleMs === undefined) return;
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      if (this.holders === 0) void this.stop();
    }, this.#idleMs).unref();
  }

  #start() {
    const worker = new Worker(builtFile(`node/${this.#script}.js`), { workerData: this.#data, execArgv: [] });
    const rpc = createBirpc<Served, object, false>(
      {},
      {
        ...OPTIONS,
        post: (call: { a: unknown[] }) => worker.postMessage(call, movedOf(call.a)),
        // birpc would wait for any value that this gave, and copy the first call's arguments late.
        on: (receive) => void worker.on('message', receive),
        deserialize: (reply: Reply) => {
          this.swollen = reply.swollen;
          return { ...reply, e: reply.e && errorFrom(reply.e) };
        },
      },
    );
    let death: Error = new RoomError('unavailable');
    worker.on('error', (error) => {
      death = error;
    });
    worker.on('exit', () => {
      if (this.#running?.worker === worker) this.#running = undefined;
      rpc.$rejectPendingCalls(({ reject }) => reject(death));
    });
    return { worker, rpc };
  }
}

/** The worker's side. */
export function serveCalls(functions: Functions): void {
  createBirpc(functions, {
    ...OPTIONS,
    on: (receive) => void parentPort?.on('message', receive),
    serialize: (reply): Reply => ({ ...reply, e: reply.e && failureOf(reply.e), swollen: isSwollen() }),
    post(reply) {
      parentPort?.postMessage(reply);
      // By then birpc has let go of the result.
      setImmediate(collectIfGrown);
    },
  });
}

function failureOf(error: NodeJS.ErrnoException): Failure {
  const { message, code } = error;
  return { message, code, refusal: error instanceof RoomError ? [error.code, error.detail] : undefined };
}

function errorFrom({ message, code, refusal }: Failure): Error {
  return refusal ? new RoomError(...refusal) : Object.assign(new Error(message), { code });
}
