// Who a request to a challenge is from. Only the challenge's room knows whose a pupil's code is.
import { playerWith, pupilSecret, resultsOf } from '../../shared/challenge/state.ts';
import { isPupilToken } from '../../shared/class/codes.ts';
import { RoomError } from '../../shared/errors.ts';
import { homeworkSheet } from '../../shared/play/mark-sheet.ts';
import { RowFinder, rowOfPerson } from '../../shared/play/rows.ts';
import { rollOf } from '../../shared/room/gradebook.ts';
import { personWith } from '../../shared/room/hosting.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { secretOf } from '../rooms/secrets.ts';
import type { Caller, ChallengeLog } from './challenge-log.ts';

/** Throws for a code that is not on the list, and for a player who was removed. */
export async function callerOf(challenge: ChallengeLog, rooms: Rooms, token?: string): Promise<Caller> {
  const { state } = challenge;
  if (isPupilToken(token)) return rooms.use(state.room, (room) => asPupil(challenge, room, room.pupilWith(token)));
  const player = token ? playerWith(state, secretOf(state.room, token)) : undefined;
  if (player?.removed) throw new RoomError('removed-from-challenge');
  if (player || !state.homework) return { player };
  return rooms.use(state.room, ({ id, state: room }) => {
    const knownAs = room.people[(token && personWith(room, secretOf(id, token))) || 0]?.name;
    return { needsCode: room.settings.hasList, knownAs };
  });
}

/** A pupil has one attempt. That may be one from before the list, which the host has linked or merged to them. */
function asPupil(challenge: ChallengeLog, room: Room, person: number): Caller {
  const { state, log } = challenge;
  const counted = () => {
    const { entries } = homeworkSheet(resultsOf(log.id, state, challenge.now()), null);
    const [first] = new RowFinder(rollOf(room.state)).entriesIn(rowOfPerson(person), log.id, entries);
    return first && state.players[first.entrant - 1];
  };
  // Most often every attempt is a pupil's own, and nothing has to be worked out.
  const isPlain = () => state.players.every((one) => one.secret === pupilSecret(one.person ?? 0));
  const player = playerWith(state, pupilSecret(person)) ?? (isPlain() ? undefined : counted());
  return { player, pupil: { person, name: room.state.people[person].name } };
}
