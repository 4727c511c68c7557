import { isPrivateIpv4 } from '../../shared/private-address.ts';
import { Link } from './link.ts';

const PRIVATE_IPV6 = /^(f[cd][\da-f]{2}|fe80):/;

/**
 * Guesses which connections share a link: those of one class that come from one address, or from the server's own
 * network. A wrong guess costs little, since a connection also heeds its own queue, and a link puts up with others'.
 */
export class Links {
  readonly #shared = new Map<string, { link: Link; users: number }>();

  /** `room` is a class's room, also for a connection to one of its groups. */
  join(room: string, address: string): { link: Link; leave(): void } {
    const key = `${room} ${isPrivateIpv4(address) || PRIVATE_IPV6.test(address) ? 'local' : address}`;
    const shared = this.#shared.get(key) ?? { link: new Link(), users: 0 };
    this.#shared.set(key, shared);
    shared.users++;
    return { link: shared.link, leave: () => void (--shared.users === 0 && this.#shared.delete(key)) };
  }
}
