// Sends what other tabs saved. The server applies each numbered command once, so it does not matter whether such a tab
// is still open, or whether two tabs send its commands at the same time.
import { RoomError, type RoomErrorCode } from '../../../shared/errors.ts';
import type { Address } from '../../../shared/links.ts';
import type { Head } from '../../../shared/protocol.ts';
import { jsonBody, roomRequest } from '../connection/http.ts';
import { Outbox } from './outbox.ts';
import type { OutboxStorage, SavedOutbox } from './storage.ts';

/** This person may no longer be in the room, so their work can never land. */
export const SHUT_OUT: RoomErrorCode[] = ['wrong-key', 'room-closed', 'removed', 'links-replaced', 'not-in-group'];

/** Whatever fails for a passing reason stays saved, for the next call. */
export async function resendSaved(storage: OutboxStorage, address: Address, except: string): Promise<void> {
  for (const saved of storage.outboxes().filter(({ instance }) => instance !== except)) {
    const outbox = new Outbox(saved.done, saved.pending);
    const withNewLink = (error: RoomError) => {
      if (error.code !== 'wrong-key' || address.key === saved.key) throw error;
      return deliver(outbox, saved, address, storage);
    };
    try {
      await deliver(outbox, saved, { ...address, key: saved.key }, storage).catch(withNewLink);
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
