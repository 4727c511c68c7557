import type { PlainMaze } from '../encoding/packed-maze.ts';
import type { Edit } from '../encoding/spans.ts';
import type { RoomErrorCode } from '../errors.ts';
import type { Maze } from '../maze/maze.ts';
import type { Keys, Refusal, Role, RoomSettings, VersionCause } from '../protocol.ts';
import type { RaceResult } from '../race/protocol.ts';
import type { Race } from '../race/state.ts';

export interface Person {
  name: string;
  /** A hash of their private token. */
  secret: string;
  /** The most that an old link still gives them, because the host kept them when replacing the links. */
  pass: Role | null;
  removed: boolean;
  /** The host chose their name, so they cannot change it back. */
  named: boolean;
  seenAt: number;
}

/** One tab or program, which numbers its commands. */
export interface Instance {
  done: number;
  refusals: Refusal[];
  seenAt: number;
}

export interface Drawing {
  id: number;
  maze: Maze;
  /** When it was last edited or, if never, put in the room. */
  editedAt: number;
  /** When a version of it was last kept or, if never, when it was put in the room. */
  keptAt: number;
}

export interface RoomState {
  /** The last entry applied, and its time. */
  seq: number;
  time: number;
  drawing: Drawing;
  settings: RoomSettings;
  keys: Keys;
  /** The last few sets that were replaced, newest first. They work only for someone with a pass. */
  oldKeys: Keys[];
  /** How many times the links have been replaced. */
  links: number;
  code: { digits: string; expiresAt: number } | null;
  people: Record<number, Person>;
  lastPerson: number;
  instances: Record<string, Instance>;
  race: Race | null;
  deleted: boolean;
}

/** A maze as it was before `cause`, to keep in the room's history. */
export interface Version {
  id: number;
  time: number;
  cause: VersionCause;
  by: string | null;
  /** How long it stood unchanged. */
  stood: number;
  maze: PlainMaze;
}

/** What one entry changed. */
export interface Change {
  refused?: RoomErrorCode;
  /** The particular cause of a refusal, where the code alone does not give it. */
  detail?: string;
  edit?: Edit;
  /** The start, the goals or the moves; or the whole maze. */
  maze?: 'marks' | 'replaced';
  settings?: true;
  /** Whose name changed. */
  person?: number;
  /** Whose own view changed. */
  own?: number;
  /** Who may be in the room, or what they may hand out. */
  access?: true;
  race?: 'phase' | 'progress';
  version?: Version;
  result?: RaceResult;
}

export function newDrawing(id: number, maze: Maze, time: number): Drawing {
  return { id, maze, editedAt: time, keptAt: time };
}
