// All that decides what a viewer may see. Keys, the path, a round's maze and answer, and other racers' answers leave
// the server only through here.

import type { PackedMaze } from '../encoding/packed-maze.ts';
import type { Frame, Keys, OwnView, Role } from '../protocol.ts';
import { cellsOf, introOf, questionOf } from '../puzzles/puzzle.ts';
import { showsExample } from '../race/phases.ts';
import type { RaceView } from '../race/protocol.ts';
import { standings } from '../race/scoring.ts';
import { isRacing, type Race } from '../race/state.ts';
import type { Issuer } from './entry.ts';
import type { RoomState } from './state.ts';

/** In a race on the room's maze, the live path would be the answer. */
export function seesPath(state: RoomState): boolean {
  return state.settings.showPath && !isRacing(state.race);
}

/** In a race, a cursor would give away its owner's path. */
export function seesCursors(state: RoomState): boolean {
  return !isRacing(state.race);
}

/** Each role may hand out its own link and the lesser ones. */
function keysFor({ host, play, watch }: Keys, role: Role): Partial<Keys> {
  return { host: { host, play, watch }, player: { play, watch }, watcher: { watch } }[role];
}

export function offeredCode({ code }: RoomState, now: number): string | null {
  return code && now < code.expiresAt ? code.digits : null;
}

export function viewMaze({ drawing: { id, origin }, former }: RoomState, packed: PackedMaze): Frame['maze'] {
  return { id, ...packed, origin, earlier: former.filter(({ lives }) => lives).map((old) => old.id) };
}

export function viewOwn(state: RoomState, { person, role }: Issuer, now: number): OwnView {
  const code = role === 'watcher' ? null : offeredCode(state, now);
  return {
    person,
    role,
    keys: keysFor(state.keys, role),
    code,
    rescued: state.people[person].rescued ?? null,
    answer: state.race && viewAnswer(state.race, person),
  };
}

function viewAnswer(race: Race, person: number): OwnView['answer'] {
  const seat = race.seats.find((taken) => taken.person === person);
  if (!seat?.attempt) return null;
  const cells = cellsOf(seat.attempt, race.puzzles[race.round]);
  return { race: race.id, round: race.round, cells, submitted: seat.submittedAt !== null };
}

export function viewRace({ race }: RoomState): RaceView | null {
  if (!race) return null;
  const { id, settings, phase, round, startedAt, endsAt, paused, reveal } = race;
  const puzzle = race.puzzles[round];
  const scores = standings(race).map(({ seat, points }) => {
    const last = seat.rounds.at(-1);
    return [seat.person, points, last?.points ?? 0, Number(last?.correct ?? false)];
  });
  return {
    id,
    settings,
    phase,
    round,
    ...introOf(puzzle),
    example: showsExample(race),
    startedAt,
    endsAt,
    paused,
    puzzle: phase === 'running' || reveal ? questionOf(puzzle) : null,
    reveal,
    scores: scores.join(';'),
  };
}

export function viewProgress({ race }: RoomState): Frame['progress'] {
  const seats = race?.seats ?? [];
  const answered = seats.filter((seat) => seat.submittedAt !== null).length;
  return [answered, seats.filter((seat) => seat.present || seat.submittedAt !== null).length];
}
