/** The cells that a walk has backed out of. Members hold the current stamp, so changing it empties the set at once. */
export class DeadEnds {
  readonly stamps: Uint8Array;
  stamp = 1;
  /** How many were added since it was last empty. */
  count = 0;

  constructor(length: number) {
    this.stamps = new Uint8Array(length);
  }

  has(cell: number): boolean {
    return this.stamps[cell] === this.stamp;
  }

  delete(cell: number): void {
    this.stamps[cell] = 0;
  }

  wipe(): void {
    if (this.count === 0) return;
    this.count = 0;
    this.stamp = (this.stamp % 255) + 1;
    if (this.stamp === 1) this.stamps.fill(0);
  }
}
