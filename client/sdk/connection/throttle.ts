/** Runs the latest of the actions given to it: at once if it has been quiet, and otherwise when the interval is up. */
export class Throttle {
  #readyAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  run(action: () => void, intervalMs: number): void {
    const fire = () => {
      this.#readyAt = Date.now() + intervalMs;
      action();
    };
    this.cancel();
    const wait = Math.min(intervalMs, this.#readyAt - Date.now());
    if (wait > 0) this.#timer = setTimeout(fire, wait);
    else fire();
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }
}
