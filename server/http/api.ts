import express, { type Request, type Response, Router } from 'express';
import { marksOf, openCells, type PackedMaze, plainMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError } from '../../shared/errors.ts';
import { linksTo, linkTo } from '../../shared/links.ts';
import type { Cell, Moves } from '../../shared/maze/maze.ts';
import { check, joinCodeSchema, mazeQuerySchema } from '../../shared/protocol.ts';
import type { Issuer } from '../../shared/room/entry.ts';
import { offeredCode } from '../../shared/room/view.ts';
import type { Addresses } from '../addresses.ts';
import type { Challenges } from '../challenges/challenges.ts';
import { Intake } from '../rooms/commands/intake.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { challengeHostRoutes, challengeRoutes } from './challenges.ts';
import { readCommands, takeCommands } from './commands.ts';
import { keyOf, tokenOf } from './credentials.ts';
import { pathJson, streamJson } from './json-stream.ts';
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
  const { store, now, workers } = rooms.services;
  const uploads = new Uploads(rooms.services);
  const originOf = (request: Request) => publicUrl ?? `${request.protocol}://${request.host}`;

  const inRoom: InRoom = (handle) => async (request, response) => {
    const key = keyOf(request);
    const { room, release } = await rooms.hold(request.params.room);
    try {
      await handle(room, room.identify(key, tokenOf(request)), request, response);
    } finally {
      release();
    }
  };

  const router = Router();

  router.post('/rooms', async (request, response) => {
    const { name = '', rows = DEFAULT_SIDE, cols = DEFAULT_SIDE, ...options } = check(mazeQuerySchema, request.query);
    const address = addresses.of(request);
    await addresses.newRooms.spend(address);
    const maze = (await uploads.read(request, options, address)) ?? blankMaze(rooms, rows, cols, options);
    const { id, keys } = await rooms.create(maze, name);
    response.status(201).json({ id, keys, links: linksTo(originOf(request), id, keys) });
  });

  router.get(
    '/rooms/:room/maze',
    inRoom(async (room, _who, request, response) => {
      await addresses.cells.spend(addresses.of(request), room.cells);
      const maze = plainMaze(room.state.drawing.maze);
      await streamJson(response, [await workers.forMaze(maze, room.id).call('mazeJson', maze)]);
    }),
  );

  router.put(
    '/rooms/:room/maze',
    inRoom(async (room, by, request, response) => {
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
    }),
  );

  router.post(
    '/rooms/:room/commands',
    readCommands,
    inRoom(async (room, by, request, response) => response.json(await takeCommands(rooms, room, by, request))),
  );

  router.get(
    '/rooms/:room/path',
    inRoom(async (room, _who, request, response) => {
      await addresses.cells.spend(addresses.of(request), room.cells);
      await room.path.caughtUp();
      const { drawing, settings } = room.state;
      const maze = {
        rows: drawing.maze.rows,
        cols: drawing.maze.cols,
        ...marksOf(drawing.maze),
        solver: settings.solver,
      };
      await streamJson(response, pathJson(maze, room.path.latest?.found ?? null));
    }),
  );

  router.get(
    '/rooms/:room/versions{/:id}',
    inRoom(async (room, _who, request, response) => {
      const { params } = request;
      if (params.id === undefined) return response.type('json').send(`[${await room.summaries('version')}]`);
      const body = await room.record('version', Number(params.id));
      // A packed cell is about a bit.
      await addresses.cells.spend(addresses.of(request), body.length * 8);
      await streamJson(response, [body]);
    }),
  );

  router.use(resultRoutes(challenges, inRoom, addresses));
  router.use(challengeHostRoutes(challenges, inRoom, addresses), challengeRoutes(challenges));

  router.post('/join', express.json({ limit: '1kb' }), async (request, response) => {
    // As people type it: with spaces, or in full-width digits.
    const code = check(joinCodeSchema, request.body).code.normalize('NFKC').replace(/\D/g, '');
    const address = addresses.of(request);
    // Paid first and refunded if right, so that many guesses at once cannot all slip under the limit.
    await addresses.wrongCodes.spend(address);
    const id = await store.roomWithCode(code);
    if (!id) throw new RoomError('wrong-code');
    const { room, release } = await rooms.hold(id);
    release();
    if (offeredCode(room.state, now()) !== code) throw new RoomError('wrong-code');
    await addresses.wrongCodes.refund(address);
    const key = room.state.keys.play;
    response.json({ id, key, link: linkTo({ origin: originOf(request), room: id, key }) });
  });

  return router;
}

function blankMaze(
  rooms: Rooms,
  rows: number,
  cols: number,
  options: { moves?: Moves; from?: Cell; to?: Cell },
): PackedMaze {
  rooms.assertAllowed({ rows, cols });
  const { moves = 4, from = [0, 0], to = [rows - 1, cols - 1] } = options;
  if ([from, to].some(([row, col]) => row >= rows || col >= cols)) throw new RoomError('outside-maze');
  return { rows, cols, start: from, goals: [to], moves, ...openCells() };
}
