// What this browser keeps of its present person's attempts at challenges.
import { pupilToken } from '../../../shared/class/codes.ts';
import type { RoomError } from '../../../shared/errors.ts';
import { challengeLink, parseChallengeLink } from '../../../shared/links.ts';
import type { Cell } from '../../../shared/maze/maze.ts';
import { type Attempt, joinChallenge, readChallenge } from '../../sdk/challenge.ts';
import { type ChallengeView, newToken } from '../../sdk/index.ts';
import { attemptTokens, begunChallenges, knownRooms } from '../browser/memory.ts';
import { hasTypedName, identity, myName, myPupil, personal, personId } from '../browser/person.ts';
import { here } from '../browser/route.ts';
import { switchToNew } from '../browser/switching.ts';

const MOST_LISTED = 30;

/** The answer so far to the round that was played last, and when it was drawn. The server may not have it yet. */
export const draft = personal<{ of?: string; cells?: Cell[]; at?: number }>('attemptDraft', {});

/** A challenge as the present person has it. `pupil` is their token, if they are on its room's class list. */
export interface Opened {
  link: string;
  view: ChallengeView;
  pupil?: string;
  attempt?: Attempt;
}

/** The history entry has the token too, where a reload finds it even with no storage. */
function rememberToken(id: string, token: string): string {
  history.replaceState({ ...history.state, attempt: { person: personId.peek(), token } }, '');
  attemptTokens.value = { ...attemptTokens.peek(), [id]: token };
  return token;
}

function ownToken(id: string): string | undefined {
  const { person, token } = history.state?.attempt ?? {};
  return attemptTokens.peek()[id] ?? (person === personId.peek() ? token : undefined);
}

/** Opens the challenge in the address. */
export async function openChallenge(): Promise<Opened> {
  const { token: given, ...address } = parseChallengeLink(location.href);
  const link = challengeLink({ ...address, origin: here });
  if (given) await takePrivateLink(link, address.id, given);
  const { code } = myPupil.peek();
  const asPupil = code && (await readChallenge(link, pupilToken(code)).catch(unlessOtherClass));
  const token = asPupil ? pupilToken(code) : ownToken(address.id);
  const view = asPupil || (await readChallenge(link, token));
  // The host may have named them since they were in the room. The work would be that person's, so the page must say so.
  if (!view.attempt && !hasTypedName() && knownRooms.peek().length > 0)
    myName.value = (await readChallenge(link, identity().token)).knownAs ?? myName.peek();
  const attempt = view.attempt ? await joinChallenge(link, { token }) : undefined;
  return { link, view, attempt, pupil: asPupil ? token : undefined };
}

function unlessOtherClass(error: RoomError): undefined {
  if (error.code !== 'wrong-pupil-code') throw error;
}

/**
 * Its token is remembered and taken out of the address, so that the address is safe to pass on. If it is not the present
 * person's attempt, the browser goes over to whoever's it is.
 */
async function takePrivateLink(link: string, id: string, token: string): Promise<void> {
  const { attempt } = await readChallenge(link, token);
  history.replaceState(history.state, '', link);
  const own = ownToken(id);
  if (!attempt || own === token) return;
  if (own || myPupil.peek().code || (hasTypedName() && myName.peek() !== attempt.name)) switchToNew(attempt.name);
  rememberToken(id, token);
}

/** The token is kept before joining, so that a join whose reply is lost is not a second attempt. */
export async function begin({ link, pupil }: Opened, name: string): Promise<Attempt> {
  const { id } = parseChallengeLink(link);
  const token = pupil ?? ownToken(id) ?? rememberToken(id, newToken());
  const attempt = await joinChallenge(link, { name, token, roomToken: identity().token });
  await attempt.next();
  return attempt;
}

/** Lists the attempt on the welcome page. Its name is one that the person typed, so it is theirs in rooms too. */
export function rememberAttempt({ link, view }: Attempt): void {
  const { id, key } = parseChallengeLink(link);
  const others = begunChallenges.peek().filter((one) => one.id !== id);
  begunChallenges.value = [{ id, key, title: view.title, time: Date.now() }, ...others].slice(0, MOST_LISTED);
  if (!hasTypedName()) myName.value = view.attempt.name;
}

export function forgetChallenge(id: string): void {
  begunChallenges.value = begunChallenges.peek().filter((one) => one.id !== id);
}
