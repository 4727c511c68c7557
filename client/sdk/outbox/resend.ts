// Sends what other tabs saved. The server applies each numbered command once, so it does not matter whether such a tab
// is still open, or whether two tabs send its commands at the same time.
import { RoomError, type RoomErrorCode } from '../../../shared/errors.ts';
import type { Address } from '../../../shared/links.ts';
import type { Head } from '../../../shared/protocol.ts';
import { jsonBody, roomRequest } from '../connection/http.ts';
import { Outbox } from './outbox.ts';
import type { OutboxStorage, SavedOutbox } from './storage.ts';

/** This person may no longer be in the room, so their work can never land. */
export const SHUT_OUT: RoomErrorCode[] = [
  'wrong-key',
  'wrong-pupil-code',
  'room-closed',
  'removed',
  'links-replaced',
  'not-in-group',
];

/**
 * Sends the saved outboxes that are `wanted`. Whatever fails for a passing reason stays saved, for the next call. `own` is
 * the present person's token and key. The key is tried for their own work alone, if the one that it was saved with is void.
 */
export async function resendSaved(
  storage: OutboxStorage,
  room: Omit<Address, 'key'>,
  wanted: (saved: SavedOutbox) => boolean,
  own?: { token: string; key: string },
): Promise<void> {
  for (const saved of storage.outboxes().filter(wanted)) {
    const outbox = new Outbox(saved.done, saved.pending);
    const deliverWith = (key: string) => deliver(outbox, saved, { ...room, key }, storage);
    const withNewLink = (error: RoomError) => {
      if (error.code !== 'wrong-key' || own?.token !== saved.token || own.key === saved.key) throw error;
      return deliverWith(own.key);
    };
    try {
      await deliverWith(saved.key).catch(withNewLink);
    } catch (error) {
      if (!(error instanceof RoomError && SHUT_OUT.includes(error.code))) continue;
      storage.keepRefused(outbox.pending, error);
    }
    storage.remove(saved);
  }
}

async function deliver(
  outbox: Outbox,
  { token, instance }: SavedOutbox,
  address: Address,
  storage: OutboxStorage,
): Promise<void> {
  while (outbox.pending.length > 0) {
    outbox.dropped();
    const { first, commands } = outbox.takeUnsent();
    const init = jsonBody('POST', { instance, first, commands });
    const { done, refusals } = await roomRequest<Required<Head>>(address, token, '/commands', init);
    storage.keepRefused(outbox.confirm(done, refusals));
  }
}
