// Finds the room that a typed code is for.
import { isPupilCode, NO_KEY, plainCode, pupilToken } from '../../shared/class/codes.ts';
import type { Admission } from '../../shared/class/protocol.ts';
import { RoomError } from '../../shared/errors.ts';
import { offeredCode } from '../../shared/room/view.ts';
import type { Addresses } from '../addresses.ts';
import type { Rooms } from '../rooms/rooms.ts';

type Found = Omit<Admission, 'link'>;

export async function admission(typed: string, rooms: Rooms, addresses: Addresses, address: string): Promise<Found> {
  const code = plainCode(typed);
  // A pupil's code is too long to guess, so wrong ones are not counted. A limit would let one pupil lock out a school.
  if (isPupilCode(code)) return byPupilCode(code, rooms);
  // Paid first and refunded if right, so that many guesses at once cannot all slip under the limit.
  await addresses.wrongCodes.spend(address);
  const found = await byJoinCode(code, rooms);
  await addresses.wrongCodes.refund(address);
  return found;
}

async function byJoinCode(code: string, rooms: Rooms): Promise<Found> {
  const { store, now } = rooms.services;
  const id = await store.roomWithCode(code);
  const key = id && (await rooms.use(id, ({ state }) => offeredCode(state, now()) === code && state.keys.play));
  if (!id || !key) throw new RoomError('wrong-code');
  return { id, key };
}

async function byPupilCode(code: string, rooms: Rooms): Promise<Found> {
  const id = await rooms.services.store.roomWithCode(code);
  if (!id) throw new RoomError('wrong-pupil-code');
  return rooms.use(id, (room) => {
    const person = room.pupilWith(pupilToken(code));
    return { id, key: NO_KEY, pupil: { person, name: room.state.people[person].name } };
  });
}
