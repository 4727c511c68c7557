import { type Request, type Response, Router } from 'express';
import {
  answerSchema,
  challengeCommand,
  challengeSettings,
  draftSchema,
  joinSchema,
} from '../../shared/challenge/protocol.ts';
import type { Player } from '../../shared/challenge/state.ts';
import { viewChallenge, viewRound } from '../../shared/challenge/view.ts';
import { RoomError } from '../../shared/errors.ts';
import { check } from '../../shared/protocol.ts';
import { secret } from '../../shared/schema.ts';
import type { Addresses } from '../addresses.ts';
import { callerOf } from '../challenges/callers.ts';
import type { Caller, ChallengeLog } from '../challenges/challenge-log.ts';
import { type Challenges, mayManage } from '../challenges/challenges.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { sameSecret } from '../rooms/secrets.ts';
import type { InRoom } from './api.ts';
import { assertHost, json, keyOf, tokenOf } from './request.ts';

type ChallengeRequest = Request<{ id: string; round?: string }>;

/** Making and managing a room's challenges. */
export function challengeHostRoutes(challenges: Challenges, inRoom: InRoom, addresses: Addresses): Router {
  const create = inRoom(async (room, who, request, response) => {
    const settings = check(challengeSettings, request.body ?? {});
    const made = await addresses.newRooms.spendOn(addresses.of(request), () => challenges.create(room, who, settings));
    response.status(201).json(made);
  });

  const list = inRoom(async (room, who, _request, response) => {
    const digests = await challenges.digests(room, await room.summaries('marks'));
    const summaries = digests.filter(({ maker }) => mayManage(who, maker)).map(({ summary }) => summary);
    response.json(summaries.sort((a, b) => b.time - a.time));
  });

  const change = inRoom(async (room, who, request, response) => {
    const command = check(challengeCommand, request.body);
    if (command.type === 'link') assertHost(who);
    if (command.type === 'link' && command.person !== null && !room.state.people[command.person])
      throw new RoomError('no-person');
    await challenges.manage(room, who, `${request.params.id}`, (challenge) => {
      if (command.type === 'reopen' && (command.closesAt ?? Infinity) <= challenge.now())
        throw new RoomError('closes-too-soon');
      return challenge.send(command);
    });
    response.status(204).end();
  });

  const remove = inRoom(async (room, who, request, response) => {
    await challenges.manage(room, who, `${request.params.id}`, (challenge) => challenges.delete(room, challenge));
    response.status(204).end();
  });

  const router = Router();
  router.route('/rooms/:room/challenges').post(json, create).get(list);
  router.route('/rooms/:room/challenges/:id').patch(json, change).delete(remove);
  return router;
}

/** Playing a challenge, for those who hold its key. */
export function challengeRoutes(challenges: Challenges, rooms: Rooms): Router {
  const route =
    (answer: (challenge: ChallengeLog, caller: Caller, request: ChallengeRequest) => unknown) =>
    (request: ChallengeRequest, response: Response) =>
      challenges.use(request.params.id, async (challenge) => {
        if (!sameSecret(keyOf(request), challenge.state.key)) throw new RoomError('no-challenge');
        const reply = await answer(challenge, await callerOf(challenge, rooms, tokenOf(request)), request);
        if (reply === undefined) response.status(204).end();
        else response.json(reply);
      });

  const view = (challenge: ChallengeLog, { player, pupil, needsCode, knownAs }: Caller) => {
    const shown = viewChallenge(challenge.state, player, challenge.now(), needsCode);
    // A pupil goes by the name that the list has now.
    if (shown.attempt && pupil) shown.attempt.name = pupil.name;
    return { ...shown, knownAs };
  };

  const playerOf = ({ player }: Caller): Player => {
    if (!player) throw new RoomError('no-person', 'join first, and send the same "Ratrace-Token"');
    return player;
  };

  const review = (challenge: ChallengeLog, caller: Caller, request: ChallengeRequest) => {
    const round = viewRound(challenge.state, playerOf(caller), Number(request.params.round), challenge.now());
    if (!round) throw new RoomError('round-not-open');
    return round;
  };

  const join = route(async (challenge, caller, request) => {
    const { name, roomToken } = check(joinSchema, request.body ?? {});
    const token = check(secret, tokenOf(request));
    await challenge.join(caller, token, name, roomToken);
    return view(challenge, await callerOf(challenge, rooms, token));
  });

  const next = route(async (challenge, caller) => {
    await challenge.begin(playerOf(caller));
    return view(challenge, caller);
  });

  const answer = route(async (challenge, caller, request) => {
    const { cells, nonce } = check(answerSchema, request.body);
    await challenge.answer(playerOf(caller), Number(request.params.round), cells, nonce);
    return review(challenge, caller, request);
  });

  const draft = route((challenge, caller, request) => {
    const { cells, at } = check(draftSchema, request.body);
    return challenge.draft(playerOf(caller), Number(request.params.round), cells, at);
  });

  const router = Router();
  router.route('/challenges/:id').get(route(view)).post(json, join);
  router.post('/challenges/:id/next', next);
  router.route('/challenges/:id/rounds/:round').get(route(review)).post(json, answer);
  router.put('/challenges/:id/rounds/:round/draft', json, draft);
  return router;
}
