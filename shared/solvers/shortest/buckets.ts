import type { Ticks } from '../../maze/cost.ts';

/** Ticks per bucket: 1 with 4 moves, and 1/32 to 1/16 of a move with 8. A power of two, so dividing by it is exact. */
export function bucketWidth({ straight }: Ticks): number {
  return 1 << Math.max(0, 27 - Math.clz32(straight));
}
