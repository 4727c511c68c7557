import { Router } from 'express';
import { answersOf, playersOf } from '../../shared/challenge/state.ts';
import { RoomError } from '../../shared/errors.ts';
import { type Results, reportOf, totalsOf } from '../../shared/report/report.ts';
import type { Issuer } from '../../shared/room/entry.ts';
import type { ChallengeLog } from '../challenges/challenge-log.ts';
import type { Challenges } from '../challenges/challenges.ts';
import type { Room } from '../rooms/room.ts';
import { isChallengeId } from '../rooms/secrets.ts';
import type { InRoom } from './api.ts';
import { streamJson } from './json-stream.ts';

/** A challenge's or a past race's report, and each person's totals over them all. */
export function reportRoutes(challenges: Challenges, inRoom: InRoom): Router {
  const report = inRoom(async (room, who, request, response) => {
    const id = `${request.params.id}`;
    const results = isChallengeId(id)
      ? await challenges.manage(room, who, id, (one) => ofChallenge(room, one))
      : await ofRace(room, who, Number(id));
    // A race's mistakes are named now, which takes a solve for each direction order.
    const cells = results.puzzles?.reduce((sum, { maze }) => sum + maze.rows * maze.cols, 0) ?? 0;
    const view = isChallengeId(id)
      ? reportOf(results)
      : await room.services.workers.lane('puzzles', cells, { owner: room.id }).call('reportOf', results);
    await streamJson(response, [JSON.stringify(view)]);
  });

  const totals = inRoom(async (room, who, _request, response) => {
    if (who.role !== 'host') throw new RoomError('not-allowed');
    const all = await challenges.each(room, who, (one) => withoutAnswers(ofChallenge(room, one)));
    for (const summary of await room.summaries('race'))
      all.push(withoutAnswers(await ofRace(room, who, JSON.parse(summary).id)));
    const played = all.filter(({ entrants }) => entrants.length > 0);
    await streamJson(response, [JSON.stringify(totalsOf(played, (person) => room.state.people[person]?.name))]);
  });

  return Router().get('/rooms/:room/reports/:id', report).get('/rooms/:room/totals', totals);
}

function ofChallenge(room: Room, challenge: ChallengeLog): Results {
  const { state, log } = challenge;
  const now = challenge.now();
  const people = new Map(Object.entries(room.state.people).map(([id, { secret }]) => [secret, Number(id)]));
  const entrants = playersOf(state).map((player) => ({
    player: player.id,
    person: player.person === undefined ? (people.get(player.roomSecret) ?? null) : player.person,
    browser: player.roomSecret,
    name: player.name,
    rounds: answersOf(state, player, now),
  }));
  const { title, madeAt: time, puzzles } = state;
  return { id: log.id, title, time, modes: puzzles.map(({ mode }) => mode), puzzles, entrants };
}

async function ofRace(room: Room, who: Issuer, id: number): Promise<Results> {
  if (who.role !== 'host') throw new RoomError('not-allowed');
  const { time, modes, puzzles, racers } = await room.pastRace(id);
  const entrants = racers.map(({ person = null, name, rounds, answers }) => ({
    person,
    name,
    rounds: rounds.map((verdict, round) => verdict && { ...verdict, attempt: answers?.[round] }),
  }));
  return { id, title: '', time, modes, puzzles, entrants };
}

/** Totals need only the verdicts, and every path of every race would be a lot to hold at once. */
function withoutAnswers({ id, title, time, entrants }: Results) {
  const verdicts = (rounds: Results['entrants'][number]['rounds']) =>
    rounds.map((round) => round && { correct: round.correct, points: round.points, own: round.own });
  return { id, title, time, entrants: entrants.map((entrant) => ({ ...entrant, rounds: verdicts(entrant.rounds) })) };
}
