// Calls functions that run in a worker thread.
import { createRequire } from 'node:module';
import { parentPort, Worker } from 'node:worker_threads';
import { RoomError, type RoomErrorCode } from '../../shared/errors.ts';
import { collectIfGrown, isSwollen } from '../garbage.ts';

type Functions = Record<string, (...args: never[]) => unknown>;
type Call = [name: string, args: never[]];
type Outcome = { value: unknown } | { error: { message: string; code?: string; refusal?: [RoomErrorCode, string?] } };
type Reply = Outcome & { swollen: boolean };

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
  readonly #script: string;
  readonly #data: unknown;
  readonly #idleMs?: number;
  #worker?: Worker;
  readonly #calls: { resolve(value: never): void; reject(error: unknown): void }[] = [];
  #holders = 0;
  #idleTimer?: NodeJS.Timeout;
  #closed = false;

  /** With `idleMs`, the worker stops after that long with no call and no holder, which frees its memory. */
  constructor(script: string, data?: unknown, idleMs?: number) {
    this.#script = script;
    this.#data = data;
    this.#idleMs = idleMs;
  }

  get holders(): number {
    return this.#holders;
  }

  call<Name extends keyof Served>(name: Name, ...args: Parameters<Served[Name]>): Promise<ReturnType<Served[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new RoomError('unavailable');
      this.#worker ??= this.#start();
      this.#worker.postMessage([name, args], movedOf(args));
      this.#calls.push({ resolve, reject });
    });
  }

  /** Keeps the worker, and the state in it, from stopping when idle. Gives the function that releases it. */
  hold(): () => void {
    this.#holders++;
    return () => {
      this.#holders--;
      this.#restartIdleTimer();
    };
  }

  /** Stops a worker that has no call to answer, which frees its memory. The next call starts another. */
  async stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    this.swollen = false;
    await worker?.terminate();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker?.terminate();
  }

  #restartIdleTimer(): void {
    if (this.#idleMs === undefined) return;
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      if (this.#calls.length === 0 && this.#holders === 0) void this.stop();
    }, this.#idleMs).unref();
  }

  #start(): Worker {
    const worker = new Worker(builtFile(`node/${this.#script}.js`), { workerData: this.#data, execArgv: [] });
    let death: unknown = new RoomError('unavailable');
    worker.on('message', (reply: Reply) => {
      const call = this.#calls.shift();
      this.swollen = reply.swollen;
      this.#restartIdleTimer();
      if ('value' in reply) return call?.resolve(reply.value as never);
      const { message, code, refusal } = reply.error;
      call?.reject(refusal ? new RoomError(...refusal) : Object.assign(new Error(message), { code }));
    });
    worker.on('error', (error) => {
      death = error;
    });
    worker.on('exit', () => {
      if (this.#worker !== worker) return;
      this.#worker = undefined;
      for (const call of this.#calls.splice(0)) call.reject(death);
    });
    return worker;
  }
}

/** The worker's side. */
export function serveCalls(functions: Functions): void {
  const answer = ([name, args]: Call): Outcome => {
    try {
      return { value: functions[name](...args) };
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      return { error: { message, code, refusal: error instanceof RoomError ? [error.code, error.detail] : undefined } };
    }
  };
  parentPort?.on('message', (call: Call) => {
    parentPort?.postMessage({ ...answer(call), swollen: isSwollen() } satisfies Reply);
    collectIfGrown();
  });
}
