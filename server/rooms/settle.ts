// Turns a command into the fact that is logged. Whatever needs chance, a solver or the database is decided here, so
// that applying the log needs none of them.
import type { PackedMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import type { Command, CommandOf } from '../../shared/protocol.ts';
import { openRound } from '../../shared/race/commands.ts';
import { Judge } from '../../shared/race/judge.ts';
import type { Puzzle } from '../../shared/race/state.ts';
import type { Fact, FactOf, Issuer } from '../../shared/room/entry.ts';
import { authorize } from '../../shared/room/permissions.ts';
import { packedMaze } from '../../shared/room/state.ts';
import { offeredCode } from '../../shared/room/view.ts';
import { takesSeat } from './referee.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { newJoinCode, newKeys, newMazeId } from './secrets.ts';

export interface Context {
  rooms: Rooms;
  room: Room;
  by: Issuer;
}

type Settlers = { [Type in Command['type']]?: (command: CommandOf<Type>, context: Context) => Fact | Promise<Fact> };

const judges = new WeakMap<Puzzle, Judge>();

function judged({ type, race: id, round, cells }: CommandOf<'draft' | 'submit'>, { room, by }: Context): Fact {
  const race = openRound(room.state, { race: id, round }, by, room.state.time);
  if (typeof race === 'string') throw new RoomError(race);
  const puzzle = race.puzzles[round];
  const judge = judges.get(puzzle) ?? new Judge(puzzle);
  judges.set(puzzle, judge);
  return { type, race: id, round, attempt: judge.attempt(cells, { draft: type === 'draft' }) };
}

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
  draft: judged,
  submit: judged,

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

  async startRace({ settings: asked }, { room }) {
    const { workers, limits: server } = room.services;
    const settings = { ...asked, rounds: asked.mazes === 'room' ? 1 : asked.rounds };
    const { drawing } = room.state;
    const drawn = settings.mazes !== 'generated';
    if (drawn && Math.max(drawing.maze.rows, drawing.maze.cols) > limits.raceSide) {
      throw new RoomError('race-maze-too-large', `the limit is ${limits.raceSide} x ${limits.raceSide}`);
    }
    // A round tries dozens of mazes, or of starts and goals, before it keeps one.
    const thread = workers.forCells((drawn ? drawing.maze.cells.length : 16 * 16) * settings.rounds * 64);
    const puzzles = await thread.call('puzzles', settings, drawn ? packedMaze(drawing) : null);
    const pace = {
      countdown: server.countdownSeconds * 1000,
      example: server.exampleSeconds * 1000,
      reveal: server.revealSeconds * 1000,
      podium: server.podiumSeconds * 1000,
    };
    const seats = [...room.presence.people()].filter((person) => takesSeat(room.presence, person, settings));
    return { type: 'startRace', settings, pace, puzzles, seats };
  },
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
