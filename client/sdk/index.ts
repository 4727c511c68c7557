export { RoomError, type RoomErrorCode } from '../../shared/errors.ts';
export { parseLink } from '../../shared/links.ts';
export type {
  Keys as Links,
  Position,
  RaceOptions,
  RaceResult,
  RaceSettings,
  RaceSummary,
  Role,
  RoomSettings,
} from '../../shared/protocol.ts';
export type { RoomEvents } from './events.ts';
export { createRoom, linkForCode, type NewRoom, type Sharing, sharing } from './http.ts';
export { type JoinOptions, joinRoom } from './join.ts';
export type { Race, Score, Standing } from './race.ts';
export type { Room, Version } from './room.ts';
export type { Person } from './roster.ts';
export type { Solution } from './solution.ts';
export { newToken } from './token.ts';
