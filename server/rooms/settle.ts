// Turns a command into the fact that is logged. Whatever needs chance, a solver or the database is decided here, so
// that applying the log needs none of them.
import type { PackedMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError } from '../../shared/errors.ts';
import type { Command, CommandOf } from '../../shared/protocol.ts';
import type { Fact, FactOf, Issuer } from '../../shared/room/entry.ts';
import { authorize } from '../../shared/room/permissions.ts';
import { offeredCode } from '../../shared/room/view.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { newJoinCode, newKeys, newMazeId } from './secrets.ts';
import { raceSettlers } from './settle-race.ts';

export interface Context {
  rooms: Rooms;
  room: Room;
  by: Issuer;
}

export type Settlers = {
  [Type in Command['type']]?: (command: CommandOf<Type>, context: Context) => Fact | Promise<Fact>;
};

export async function replacement(
  { rooms, room }: Context,
  packed: PackedMaze,
  cause: FactOf<'replace'>['cause'],
): Promise<FactOf<'replace'>> {
  rooms.reserve(room, packed);
  const cells = await rooms.services.workers.for(packed).call('unpack', packed);
  const fact = { type: 'replace', maze: room.state.drawing.id, id: newMazeId(), packed, cause } as const;
  // Not enumerable, so it is not stored.
  return Object.defineProperty(fact, 'cells', { value: cells });
}

const settlers = {
  ...raceSettlers,

  resize(command, { rooms, room }) {
    rooms.reserve(room, command);
    return command;
  },

  async generate({ type: _, seed = newMazeId(), ...options }, context) {
    const { rooms, room } = context;
    rooms.reserve(room, options);
    const packed = await rooms.services.workers.for(options).call('generate', { ...options, seed });
    return replacement(context, { ...packed, moves: room.state.drawing.maze.moves }, 'generate');
  },

  async restore({ version }, context) {
    const { room } = context;
    await room.keeper.written();
    const body = await room.services.store.record(room.id, 'version', version);
    if (!body) throw new RoomError('not-found');
    return replacement(context, JSON.parse(body), 'restore');
  },

  async offerCode({ offered }, { room }) {
    const { store, now, limits } = room.services;
    if (!offered) return { type: 'offerCode', code: null };
    // The code on the projector stays the same for as long as it is offered.
    if (offeredCode(room.state, now())) return { type: 'offerCode', code: room.state.code };
    const code = { digits: newJoinCode(), expiresAt: Math.round(now() + limits.joinCodeHours * 3600_000) };
    while (!(await store.claimCode(code.digits, room.id, code.expiresAt))) code.digits = newJoinCode();
    return { type: 'offerCode', code };
  },

  replaceLinks: (command) => ({ ...command, keys: newKeys() }),
} satisfies Settlers;

type Unsettled = Extract<Command, { type: keyof typeof settlers }>;

/** Such a command is settled against the room's state, so its sender's earlier commands must be applied first. */
export function needsSettling(command: Command): command is Unsettled {
  return command.type in settlers;
}

/** Throws a RoomError to refuse. `apply` checks permission again in log order; here it only spares the work. */
export async function settle(command: Unsettled, context: Context): Promise<Fact> {
  // Another server may have confirmed what this one has yet to hear of. An answer need not wait: it names its round,
  // which its sender learned of from this server, and `apply` decides whether that is still open.
  if (!('round' in command)) await context.room.log.catchUp();
  const by = authorize(context.room.state, command.type, context.by);
  if (typeof by === 'string') throw new RoomError(by);
  const settler = settlers[command.type] as (command: Unsettled, context: Context) => Fact | Promise<Fact>;
  return settler(command, { ...context, by });
}
