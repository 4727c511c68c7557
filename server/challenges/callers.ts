// Who a request to a challenge is from. Only the challenge's room knows whose a pupil's code is.
import { identityOf, playersOf, playerWith, pupilSecret } from '../../shared/challenge/state.ts';
import { isPupilToken } from '../../shared/class/codes.ts';
import { RoomError } from '../../shared/errors.ts';
import { RowFinder, rowOfPerson } from '../../shared/play/rows.ts';
import { rollOf } from '../../shared/room/gradebook.ts';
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
  return { needsCode: await rooms.use(state.room, (room) => room.state.settings.hasList) };
}

/** A pupil has one attempt. That may be one from before the list, which the host has linked or merged to them. */
function asPupil({ state, log }: ChallengeLog, room: Room, person: number): Caller {
  const earlier = () => {
    const entries = playersOf(state).map((player) => ({ player, entrant: player.id, ...identityOf(player) }));
    return new RowFinder(rollOf(room.state)).entriesIn(rowOfPerson(person), log.id, entries)[0]?.player;
  };
  const player = playerWith(state, pupilSecret(person)) ?? earlier();
  return { player, pupil: { person, name: room.state.people[person].name } };
}
