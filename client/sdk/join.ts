import { pupilToken } from '../../shared/class/codes.ts';
import { RoomError } from '../../shared/errors.ts';
import { parseLink } from '../../shared/links.ts';
import { loadSolvers } from './drawing/predictor.ts';
import type { KeyValueStore } from './outbox/storage.ts';
import { Room } from './room.ts';
import { Session } from './session.ts';
import { newToken } from './token.ts';

export interface JoinOptions {
  /** For someone new to the room. Someone who comes back keeps the name that they had. */
  name?: string;
  /** `room.token` from an earlier visit, or one from `newToken()` to use in every room. */
  token?: string;
  /** A code from the room's class list. The client is that pupil, whatever `name` and `token` say. */
  pupilCode?: string;
  /** Such as `localStorage`. Unconfirmed work is saved there, and a later client of this room with it sends what is left. */
  storage?: KeyValueStore;
  /** Milliseconds to keep trying a server that does not answer. Once joined, the client reconnects for ever. */
  timeout?: number;
  /** Called with the share that has arrived, from 0 to 1, while a large room is on its way. */
  onProgress?(share: number): void;
  /** Stops trying, and rejects with `closed`. It does nothing to a room that has been joined. */
  signal?: AbortSignal;
}

/** Resolves when the room has arrived, and rejects with a RoomError if the link does not open one. */
export async function joinRoom(link: string, options?: JoinOptions): Promise<Room> {
  await loadSolvers();
  const room = await joinWithoutSolvers(link, options);
  if (room.me.role === 'host') await room.loadSet();
  return room;
}

/** For the page, which calls `loadSolvers` once the room is on screen, and `loadSet` when the set is opened. */
export function joinWithoutSolvers(
  link: string,
  { name, token = newToken(), pupilCode, timeout = 20_000, signal, storage, onProgress }: JoinOptions = {},
): Promise<Room> {
  return new Promise((resolve, reject) => {
    const address = parseLink(link);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const giveUp = () => session.close(session.error ?? new RoomError('unreachable', address.origin));
    const wait = () => {
      clearTimeout(timer);
      if (timeout < Infinity) timer = setTimeout(giveUp, timeout);
    };
    const session: Session = new Session(address, {
      name,
      token: pupilCode === undefined ? token : pupilToken(pupilCode),
      storage,
      onProgress(share) {
        if (session.settings) return;
        wait();
        onProgress?.(share);
      },
    });
    wait();
    const abort = () => session.close(new RoomError('closed'));
    signal?.addEventListener('abort', abort);
    const settle = (error?: RoomError) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      for (const stop of listening) stop();
      if (error) reject(error);
      else resolve(new Room(session));
    };
    const listening = [session.events.on('change', () => settle()), session.events.on('close', settle)];
    if (signal?.aborted) abort();
  });
}
