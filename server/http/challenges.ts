import { type Request, type Response, Router } from 'express';
import {
  answerSchema,
  challengeCommand,
  challengeSettings,
  draftSchema,
  joinSchema,
} from '../../shared/challenge/protocol.ts';
import type { Player } from '../../shared/challenge/state.ts';
import { summaryOf, viewChallenge, viewRound } from '../../shared/challenge/view.ts';
import { RoomError } from '../../shared/errors.ts';
import { check } from '../../shared/protocol.ts';
import { secret } from '../../shared/schema.ts';
import type { Addresses } from '../addresses.ts';
import type { ChallengeLog } from '../challenges/challenge-log.ts';
import type { Challenges } from '../challenges/challenges.ts';
import { sameSecret } from '../rooms/secrets.ts';
import type { InRoom } from './api.ts';
import { json, keyOf, tokenOf } from './request.ts';

type ChallengeRequest = Request<{ id: string; round?: string }>;

/** Making and managing a room's challenges. */
export function challengeHostRoutes(challenges: Challenges, inRoom: InRoom, addresses: Addresses): Router {
  const create = inRoom(async (room, who, request, response) => {
    const settings = check(challengeSettings, request.body ?? {});
    const made = await addresses.newRooms.spendOn(addresses.of(request), () => challenges.create(room, who, settings));
    response.status(201).json(made);
  });

  const list = inRoom(async (room, who, _request, response) => {
    const summaries = await challenges.each(room, who, (one) => summaryOf(one.log.id, one.state, one.now()));
    response.json(summaries.sort((a, b) => b.time - a.time));
  });

  const change = inRoom(async (room, who, request, response) => {
    const command = check(challengeCommand, request.body);
    if (command.type === 'link' && who.role !== 'host') throw new RoomError('not-allowed');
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
    await challenges.manage(room, who, `${request.params.id}`, ({ log }) => log.erase());
    response.status(204).end();
  });

  const router = Router();
  router.route('/rooms/:room/challenges').post(json, create).get(list);
  router.route('/rooms/:room/challenges/:id').patch(json, change).delete(remove);
  return router;
}

/** Playing a challenge, for those who hold its key. */
export function challengeRoutes(challenges: Challenges): Router {
  const route =
    (answer: (challenge: ChallengeLog, request: ChallengeRequest) => unknown) =>
    (request: ChallengeRequest, response: Response) =>
      challenges.use(request.params.id, async (challenge) => {
        if (!sameSecret(keyOf(request), challenge.state.key)) throw new RoomError('no-challenge');
        const reply = await answer(challenge, request);
        if (reply === undefined) response.status(204).end();
        else response.json(reply);
      });

  const view = (challenge: ChallengeLog, request: Request) =>
    viewChallenge(challenge.state, challenge.playerWith(tokenOf(request)), challenge.now());

  const playerOf = (challenge: ChallengeLog, request: Request): Player => {
    const player = challenge.playerWith(tokenOf(request));
    if (!player) throw new RoomError('no-person', 'join first, and send the same "Ratrace-Token"');
    return player;
  };

  const review = (challenge: ChallengeLog, request: ChallengeRequest) => {
    const player = playerOf(challenge, request);
    const round = viewRound(challenge.state, player, Number(request.params.round), challenge.now());
    if (!round) throw new RoomError('round-not-open');
    return round;
  };

  const join = route(async (challenge, request) => {
    const { name, roomToken } = check(joinSchema, request.body ?? {});
    await challenge.join(check(secret, tokenOf(request)), name, roomToken);
    return view(challenge, request);
  });

  const next = route(async (challenge, request) => {
    await challenge.begin(playerOf(challenge, request));
    return view(challenge, request);
  });

  const answer = route(async (challenge, request) => {
    const { cells, nonce } = check(answerSchema, request.body);
    await challenge.answer(playerOf(challenge, request), Number(request.params.round), cells, nonce);
    return review(challenge, request);
  });

  const draft = route((challenge, request) => {
    const { cells, at } = check(draftSchema, request.body);
    return challenge.draft(playerOf(challenge, request), Number(request.params.round), cells, at);
  });

  const router = Router();
  router.route('/challenges/:id').get(route(view)).post(json, join);
  router.post('/challenges/:id/next', next);
  router.route('/challenges/:id/rounds/:round').get(route(review)).post(json, answer);
  router.put('/challenges/:id/rounds/:round/draft', json, draft);
  return router;
}
