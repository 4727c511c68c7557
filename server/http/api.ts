import express, { type Request, type Response, Router } from 'express';
import { marksOf, openCells, type PackedMaze, plainMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError } from '../../shared/errors.ts';
import { linksTo, linkTo } from '../../shared/links.ts';
import { check, joinCodeSchema, type MazeQuery, mazeQuerySchema } from '../../shared/protocol.ts';
import type { Issuer } from '../../shared/room/entry.ts';
import type { Addresses } from '../addresses.ts';
import type { Challenges } from '../challenges/challenges.ts';
import { Intake } from '../rooms/commands/intake.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { admission } from './admission.ts';
import { challengeHostRoutes, challengeRoutes } from './challenges.ts';
import { classRoutes } from './class.ts';
import { takeCommands } from './commands.ts';
import { pathJson, streamJson } from './json-stream.ts';
import { json, keyOf, tokenOf } from './request.ts';
import { resultRoutes } from './results.ts';
import { Uploads } from './uploads.ts';

type RoomRequest = Request<{ room: string; id?: string }>;
/** Makes a route for those who hold one of the room's keys. */
export type InRoom = (
  handle: (room: Room, who: Issuer, request: RoomRequest, response: Response) => Promise<unknown>,
) => (request: RoomRequest, response: Response) => Promise<void>;

const DEFAULT_SIDE = 10;

/** The HTTP API, as docs/api.md describes it. */
export function apiRoutes(rooms: Rooms, challenges: Challenges, addresses: Addresses, publicUrl?: string): Router {
  const { workers } = rooms.services;
  const uploads = new Uploads(rooms.services);
  const originOf = (request: Request) => publicUrl ?? `${request.protocol}://${request.host}`;

  const inRoom: InRoom = (handle) => async (request, response) => {
    const key = keyOf(request);
    await rooms.use(request.params.room, (room) =>
      handle(room, room.identify(key, tokenOf(request)), request, response),
    );
  };

  const create = async (request: Request, response: Response) => {
    const { name = '', rows = DEFAULT_SIDE, cols = DEFAULT_SIDE, ...options } = check(mazeQuerySchema, request.query);
    const address = addresses.of(request);
    await addresses.newRooms.spend(address);
    const maze = (await uploads.read(request, options, address)) ?? blankMaze(rooms, rows, cols, options);
    const { id, keys } = await rooms.create(maze, name);
    response.status(201).json({ id, keys, links: linksTo(originOf(request), id, keys) });
  };

  const exportMaze = inRoom(async (room, _who, request, response) => {
    await addresses.cells.spend(addresses.of(request), room.cells);
    const maze = plainMaze(room.state.drawing.maze);
    await streamJson(response, [await workers.forMaze(maze, room.id).call('mazeJson', maze)]);
  });

  const importMaze = inRoom(async (room, by, request, response) => {
    const read = async () => {
      const packed = await uploads.read(request, check(mazeQuerySchema, request.query), room.id);
      if (!packed) throw new RoomError('bad-file', 'the request has no body');
      return packed;
    };
    const intake = new Intake(room, rooms);
    await intake.take(() => ({ type: 'import', read }), by);
    const refusal = await intake.outcome;
    if (refusal) throw refusal;
    response.status(204).end();
  });

  const commands = inRoom(async (room, by, request, response) =>
    response.json(await takeCommands(rooms, room, by, request)),
  );

  const path = inRoom(async (room, _who, request, response) => {
    await addresses.cells.spend(addresses.of(request), room.cells);
    await room.path.caughtUp();
    const { maze } = room.state.drawing;
    const solved = { rows: maze.rows, cols: maze.cols, ...marksOf(maze), solver: room.state.settings.solver };
    await streamJson(response, pathJson(solved, room.path.latest?.found ?? null));
  });

  const versions = inRoom(async (room, _who, request, response) => {
    const { params } = request;
    if (params.id === undefined) return response.type('json').send(`[${await room.summaries('version')}]`);
    const body = await room.record('version', Number(params.id));
    // A packed cell is about a bit.
    await addresses.cells.spend(addresses.of(request), body.length * 8);
    await streamJson(response, [body]);
  });

  const join = async (request: Request, response: Response) => {
    const { code } = check(joinCodeSchema, request.body);
    const found = await admission(code, rooms, addresses, addresses.of(request));
    response.json({ ...found, link: linkTo({ origin: originOf(request), room: found.id, key: found.key }) });
  };

  return Router()
    .post('/rooms', create)
    .get('/rooms/:room/maze', exportMaze)
    .put('/rooms/:room/maze', importMaze)
    .post('/rooms/:room/commands', json, commands)
    .get('/rooms/:room/path', path)
    .get('/rooms/:room/versions{/:id}', versions)
    .use(resultRoutes(challenges, inRoom, addresses))
    .use(challengeHostRoutes(challenges, inRoom, addresses), challengeRoutes(challenges, rooms))
    .use(classRoutes(rooms, inRoom, addresses))
    .post('/join', express.json({ limit: '1kb' }), join);
}

function blankMaze(rooms: Rooms, rows: number, cols: number, options: MazeQuery): PackedMaze {
  rooms.assertAllowed({ rows, cols });
  const { moves = 4, from = [0, 0], to = [rows - 1, cols - 1] } = options;
  if ([from, to].some(([row, col]) => row >= rows || col >= cols)) throw new RoomError('outside-maze');
  return { rows, cols, start: from, goals: [to], moves, ...openCells() };
}
