// Sends the work that people left unsent in this browser, each as its owner's, wherever the next person goes.
import { RoomError } from '../../../shared/errors.ts';
import type { ChallengeAddress } from '../../../shared/links.ts';
import { credentials, jsonBody, mayPass, request } from '../../sdk/connection/http.ts';
import { resendSaved } from '../../sdk/outbox/resend.ts';
import { outboxStorageOf, stored, storedNames } from '../../storage.ts';
import { isMyToken, personId } from './person.ts';
import { here } from './route.ts';

const RETRY_MS = 10_000;

interface LeftDraft extends Required<Omit<ChallengeAddress, 'origin'>> {
  round: number;
  draft: { cells: number[]; at: number };
}

/** By person, their latest answer so far in a challenge. The server may not have it. */
const drafts = stored<Record<string, LeftDraft>>('leftDrafts', {});

/** With no draft, the person's last one is dropped. */
export function keepDraft(draft?: LeftDraft, person = personId.peek()): void {
  const { [person]: _, ...others } = drafts.peek();
  drafts.value = draft ? { ...others, [person]: draft } : others;
}

async function sendDraft(person: string, { id, key, token, round, draft }: LeftDraft): Promise<void> {
  const init = jsonBody('PUT', draft);
  const headers = { ...init.headers, ...credentials(key, token) };
  const failure = await request(here, `/challenges/${id}/rounds/${round}/draft`, { ...init, headers }).catch((e) => e);
  if (failure instanceof RoomError && mayPass(failure)) return;
  if (drafts.peek()[person]?.draft.at === draft.at) keepDraft(undefined, person);
}

async function sendAll(): Promise<void> {
  for (const [person, draft] of Object.entries(drafts.peek())) {
    if (person !== personId.peek()) await sendDraft(person, draft);
  }
  for (const room of new Set(storedNames().flatMap((name) => /^work\.(\w+)\.outbox\./.exec(name)?.[1] ?? []))) {
    const storage = outboxStorageOf(room);
    if (storage) await resendSaved(storage, { origin: here, room }, ({ token }) => !isMyToken(token));
  }
}

/** From now on, whenever the person changes, and again until it has gone through. */
export function sendLeftWork(): void {
  personId.subscribe(() => void setTimeout(sendAll));
  setInterval(sendAll, RETRY_MS);
}
