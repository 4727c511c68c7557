/**
 * Runs the model's events in order of their exact times, as real time reaches them. `now` is the time of the running
 * event, so a late timer delays what is delivered but never changes what the link could carry.
 */
export class Clock {
  now = performance.now();
  /** Latest first. */
  #events = [];
  #timer;
  #wakesAt = Infinity;

  after(ms, run) {
    const at = this.now + ms;
    let index = this.#events.length;
    while (index > 0 && this.#events[index - 1].at <= at) index--;
    this.#events.splice(index, 0, { at, run });
  }

  /** Brings the model up to real time, and then runs something that came from outside it. */
  enter(run) {
    const now = performance.now();
    while (this.#events.at(-1)?.at <= now) {
      const event = this.#events.pop();
      this.now = event.at;
      event.run();
    }
    this.now = now;
    run?.();
    const next = this.#events.at(-1)?.at ?? Infinity;
    if (next >= this.#wakesAt) return;
    clearTimeout(this.#timer);
    this.#wakesAt = next;
    this.#timer = setTimeout(() => {
      this.#wakesAt = Infinity;
      this.enter();
    }, next - now);
  }
}
