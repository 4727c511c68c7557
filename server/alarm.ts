/** Runs one action at the earliest of the times that it is asked for. Times are by `performance.now()`. */
export class Alarm {
  readonly #action: () => void;
  #dueAt = Infinity;
  #clear?: () => void;

  constructor(action: () => void) {
    this.#action = action;
  }

  by(time: number): void {
    if (time >= this.#dueAt) return;
    this.cancel();
    this.#dueAt = time;
    const ring = () => {
      this.cancel();
      this.#action();
    };
    const wait = time - performance.now();
    // A timer waits from 1 ms to 2 ** 31 - 1.
    if (wait < 1) {
      const immediate = setImmediate(ring);
      this.#clear = () => clearImmediate(immediate);
    } else {
      const timer = setTimeout(ring, Math.min(wait, 2 ** 31 - 1));
      this.#clear = () => clearTimeout(timer);
    }
  }

  cancel(): void {
    this.#clear?.();
    this.#clear = undefined;
    this.#dueAt = Infinity;
  }
}
