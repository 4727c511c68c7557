import { type PackedCells, type PackedMaze, packCells, packMaze, unpackMaze } from '../encoding/packed-maze.ts';
import type { Edit } from '../encoding/spans.ts';
import { RoomError, type RoomErrorCode } from '../errors.ts';
import type { Maze } from '../maze/maze.ts';
import type { Keys, Refusal, Role, RoomSettings, VersionCause } from '../protocol.ts';
import type { RaceResult } from '../race/protocol.ts';
import type { Race } from '../race/state.ts';

/** The version of a stored snapshot's shape. Raise it with a step in `readSnapshot` that upgrades the one before. */
const SNAPSHOT_FORMAT = 1;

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
  /** The same cells as `maze`, ready to store or send. Null until `packedMaze` is next asked for them. */
  packed: PackedCells | null;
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
  maze: PackedMaze;
}

/** What one entry changed. */
export interface Change {
  refused?: RoomErrorCode;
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

export function newDrawing(id: number, maze: Maze, packed: PackedCells | null, time: number): Drawing {
  const cells = packed && { data: packed.data, bits: packed.bits, edits: packed.edits };
  return { id, maze, packed: cells, editedAt: time, keptAt: time };
}

export function packedMaze(drawing: Drawing): PackedMaze {
  drawing.packed ??= packCells(drawing.maze.cells);
  return packMaze(drawing.maze, drawing.packed);
}

/** A room's state as it is stored. */
export type Snapshot = Omit<RoomState, 'seq' | 'drawing'> & {
  format: number;
  drawing: Omit<Drawing, 'maze' | 'packed'> & { maze: PackedMaze };
};

export function firstSnapshot(room: { maze: PackedMaze; keys: Keys; name: string; time: number }): string {
  const { maze, keys, name, time } = room;
  return JSON.stringify({
    format: SNAPSHOT_FORMAT,
    time,
    drawing: { id: 0, maze, editedAt: time, keptAt: time },
    settings: {
      name,
      solver: 'shortest',
      order: null,
      showPath: true,
      locked: false,
      pen: null,
      closed: false,
      presenting: null,
    },
    keys,
    oldKeys: [],
    links: 0,
    code: null,
    people: {},
    lastPerson: 0,
    instances: {},
    race: null,
    deleted: false,
  } satisfies Snapshot);
}

export function writeSnapshot({ seq: _, drawing, ...rest }: RoomState): string {
  const { id, editedAt, keptAt } = drawing;
  const stored = { id, editedAt, keptAt, maze: packedMaze(drawing) };
  return JSON.stringify({ format: SNAPSHOT_FORMAT, ...rest, drawing: stored } satisfies Snapshot);
}

export function readSnapshot(text: string): Snapshot {
  const snapshot: Snapshot = JSON.parse(text);
  if (snapshot.format > SNAPSHOT_FORMAT) throw new RoomError('newer-format');
  return snapshot;
}

export function stateFrom({ format: _, drawing, ...rest }: Snapshot, seq: number): RoomState {
  const { id, maze, editedAt, keptAt } = drawing;
  return { ...rest, seq, drawing: { ...newDrawing(id, unpackMaze(maze), maze, editedAt), keptAt } };
}
