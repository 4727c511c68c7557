import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { RoomError } from '../shared/errors.ts';
import type { ServerLimits } from '../shared/limits.ts';

type Trust = (address: string, hop: number) => boolean;

/** `setting` is how many proxies stand in front of the server, or their addresses and ranges. By default, none. */
export function trustFrom(setting = '0'): Trust {
  if (/^\d+$/.test(setting)) return (_address, hop) => hop < Number(setting);
  try {
    return proxyAddress.compile(setting.split(',').map((part) => part.trim()));
  } catch {
    throw new Error(
      `the proxies to trust are a count or a list of addresses, such as 1 or 10.0.0.0/8, not "${setting}"`,
    );
  }
}

/** A number of uses that each user, such as an address, may make in a period. */
export class Allowance {
  readonly #limiter: RateLimiterMemory;

  constructor(points: number, seconds: number) {
    this.#limiter = new RateLimiterMemory({ points, duration: seconds });
  }

  async spend(user: string, uses = 1): Promise<void> {
    await this.#limiter.consume(user, uses).catch(() => {
      throw new RoomError('too-fast');
    });
  }

  /** Spends a use on `work`, and gives it back if that is refused. */
  async spendOn<Result>(user: string, work: () => Promise<Result>): Promise<Result> {
    await this.spend(user);
    return work().catch(async (error) => {
      await this.refund(user);
      throw error;
    });
  }

  async refund(user: string): Promise<void> {
    await this.#limiter.reward(user);
  }
}

/** The limits on each network address. They are wide, because a whole school may share one. */
export class Addresses {
  readonly trust: Trust;
  readonly requests: Allowance;
  /** A school's drafts in challenges are many, so they are counted apart, and cannot use up its `requests`. */
  readonly drafts: Allowance;
  readonly cells: Allowance;
  readonly newRooms: Allowance;
  readonly wrongCodes: Allowance;
  readonly #mostConnections: number;
  readonly #connections = new Map<string, number>();

  constructor(limits: ServerLimits, trust: Trust) {
    this.trust = trust;
    this.requests = new Allowance(limits.addressRequestsPerMinute, 60);
    this.drafts = new Allowance(limits.addressRequestsPerMinute, 60);
    this.cells = new Allowance(limits.addressCellsPerMinute, 60);
    this.newRooms = new Allowance(limits.addressRoomsPerHour, 3600);
    this.wrongCodes = new Allowance(limits.addressWrongCodesPerHour, 3600);
    this.#mostConnections = limits.addressConnections;
  }

  /** One subscriber has a whole IPv6 /64, so that counts as one address. */
  of(request: IncomingMessage): string {
    const address = (proxyAddress(request, this.trust) ?? '').replace(/^::ffff:(?=\d+\.)/, '');
    if (!address.includes(':')) return address;
    const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
    return [...head, ...Array(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail].slice(0, 4).join(':');
  }

  /** Counts a connection until the function that it gives is called. Null when the address has too many. */
  connect(address: string): (() => void) | null {
    const count = this.#connections.get(address) ?? 0;
    if (count >= this.#mostConnections) return null;
    this.#connections.set(address, count + 1);
    return () => {
      const left = (this.#connections.get(address) ?? 1) - 1;
      if (left > 0) this.#connections.set(address, left);
      else this.#connections.delete(address);
    };
  }
}
