// Sends what other tabs saved. The server applies each numbered command once, so it does not matter whether such a tab
// is still open, or whether two tabs send its commands at the same time.
import { RoomError, type RoomErrorCode } from '../../../shared/errors.ts';
import type { Address } from '../../../shared/links.ts';
import type { Head } from '../../../shared/protocol.ts';
import { jsonBody, roomRequest } from '../connection/http.ts';
import { Outbox } from './outbox.ts';
import type { Locker, SavedOutbox } from './storage.ts';

/** This person may no longer be in the room, so their work can never land. */
export const SHUT_OUT: RoomErrorCode[] = ['wrong-key', 'room-closed', 'removed', 'links-replaced', 'not-in-group'];

/** Whatever fails for a passing reason stays saved, for the next call. */
export async function deliverSaved(locker: Locker, address: Address, except: string): Promise<void> {
  for (const saved of locker.outboxes().filter(({ instance }) => instance !== except)) {
    const outbox = new Outbox(saved.done, saved.pending);
    const withNewLink = (error: RoomError) => {
      if (error.code !== 'wrong-key' || address.key === saved.key) throw error;
      return deliver(outbox, saved, address, locker);
    };
    try {
      await deliver(outbox, saved, { ...address, key: saved.key }, locker).catch(withNewLink);
    } catch (error) {
      if (!(error instanceof RoomError && SHUT_OUT.includes(error.code))) continue;
      locker.keepRefused(outbox.pending, error);
    }
    locker.remove(saved);
  }
}

async function deliver(
  outbox: Outbox,
  { token, instance }: SavedOutbox,
  address: Address,
  locker: Locker,
): Promise<void> {
  while (outbox.pending.length > 0) {
    outbox.dropped();
    const { first, commands } = outbox.takeUnsent();
    const init = jsonBody('POST', { instance, first, commands });
    const { done, refusals } = await roomRequest<Required<Head>>(address, token, '/commands', init);
    locker.keepRefused(outbox.confirm(done, refusals));
  }
}
