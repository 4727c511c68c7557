import type { Request } from 'express';
import { RoomError } from '../../shared/errors.ts';
import { check, commandSchema, type Head, savedCommandsSchema } from '../../shared/protocol.ts';
import type { Issuer } from '../../shared/room/entry.ts';
import { instanceOf } from '../../shared/room/state.ts';
import { Intake } from '../rooms/commands/intake.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';

/** Takes an instance's numbered commands without its socket, and says how far that instance has got. */
export async function takeCommands(rooms: Rooms, room: Room, by: Issuer, request: Request): Promise<Head> {
  const { instance: tab, first, commands } = check(savedCommandsSchema, request.body);
  if (by.person === 0) throw new RoomError('wrong-key', 'send the token of someone who has joined as "Ratrace-Token"');
  if (room.stalled) throw new RoomError('unavailable');
  const instance = instanceOf(by.person, tab);
  const progress = () => room.state.instances[instance] ?? { done: 0, refusals: [] };
  const intake = new Intake(room, rooms);
  for (const [i, input] of first <= progress().done + 1 ? commands.entries() : []) {
    if (first + i > progress().done)
      await intake.take(() => check(commandSchema, input), by, [instance, first + i, first - 1]);
  }
  await intake.outcome;
  if (room.log.ended) throw new RoomError(room.log.ended);
  const { done, refusals } = progress();
  return { done, refusals };
}
