import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { Keys, Role } from '../../shared/protocol.ts';
import type { Random } from '../../shared/random.ts';
import type { LogKind } from '../log/kind.ts';

/** Lower-case hex, because chat apps cut a link at a trailing dash or take its underscores for italics. */
const randomText = (bytes: number) => randomBytes(bytes).toString('hex');
const digest = (text: string) => createHash('sha256').update(text).digest();

export const newId = ({ prefix }: LogKind) => prefix + randomText(8);
export const newKeys = (): Keys => ({ host: randomText(16), play: randomText(16), watch: randomText(16) });
export const newJoinCode = () => String(randomInt(10_000_000, 100_000_000));
export const newMazeId = () => randomInt(1, 2 ** 31);

/** One round's maze must not give away the next, so races do not draw from a seed. */
export const unguessable: Random = () => randomInt(2 ** 47) / 2 ** 47;

export function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(digest(a), digest(b));
}

export function roleOfKey({ host, play, watch }: Keys, key: string): Role | null {
  if (sameSecret(key, play)) return 'player';
  if (sameSecret(key, host)) return 'host';
  return sameSecret(key, watch) ? 'watcher' : null;
}

/** What a room stores in place of a person's token. It differs from room to room. */
export function secretOf(room: string, token: string): string {
  return digest(`${room} ${token}`).subarray(0, 16).toString('base64url');
}
