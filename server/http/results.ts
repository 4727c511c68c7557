// What a room's races and challenges came to: past races, reports and totals.
import { Router } from 'express';
import { resultsOf } from '../../shared/challenge/state.ts';
import { RoomError } from '../../shared/errors.ts';
import { type ReportView, reportOf } from '../../shared/play/report.ts';
import type { Results } from '../../shared/play/results.ts';
import { columnOf, totalsOf } from '../../shared/play/totals.ts';
import type { RaceSummary } from '../../shared/race/protocol.ts';
import { summaryOf, viewResult } from '../../shared/race/record.ts';
import type { Issuer } from '../../shared/room/entry.ts';
import type { Addresses } from '../addresses.ts';
import type { ChallengeLog } from '../challenges/challenge-log.ts';
import type { Challenges } from '../challenges/challenges.ts';
import type { Room } from '../rooms/room.ts';
import type { InRoom } from './api.ts';
import { streamJson } from './json-stream.ts';

export function resultRoutes(challenges: Challenges, inRoom: InRoom, addresses: Addresses): Router {
  const races = inRoom(async (room, who, _request, response) => {
    const summaries: RaceSummary[] = [];
    for (const text of await room.summaries('race')) {
      const stored = JSON.parse(text);
      // A summary has no `winners` if its race has removed racers, or is from 0.1.0, which named one even after a tie.
      const { winnerPerson, ...summary } = 'winners' in stored ? stored : summaryOf(await room.pastRace(stored.id));
      const mayName = who.role === 'host' || who.person === winnerPerson;
      if (summary.racers > 0) summaries.push(mayName ? summary : { ...summary, winner: null });
    }
    response.json(summaries);
  });

  const race = inRoom(async (room, who, request, response) => {
    const results = await room.pastRace(Number(request.params.id));
    await addresses.cells.spend(addresses.of(request), JSON.stringify(results).length * 8);
    await streamJson(response, [JSON.stringify(viewResult(results, who.role === 'host' ? 'host' : who.person))]);
  });

  const report = inRoom(async (room, who, request, response) => {
    const id = `${request.params.id}`;
    const view = /^\d+$/.test(id)
      ? await raceReport(room, who, Number(id))
      : await challenges.manage(room, who, id, (one) => reportOf(ofChallenge(room, one)));
    await streamJson(response, [JSON.stringify(view)]);
  });

  const totals = inRoom(async (room, who, _request, response) => {
    if (who.role !== 'host') throw new RoomError('not-allowed');
    const columns = await challenges.each(room, who, (one) => columnOf(ofChallenge(room, one)));
    for (const summary of await room.summaries('race'))
      columns.push(columnOf(await room.pastRace(JSON.parse(summary).id)));
    await streamJson(response, [JSON.stringify(totalsOf(columns, (person) => room.state.people[person]?.name))]);
  });

  return Router()
    .get('/rooms/:room/races', races)
    .get('/rooms/:room/races/:id', race)
    .get('/rooms/:room/reports/:id', report)
    .get('/rooms/:room/totals', totals);
}

function ofChallenge(room: Room, challenge: ChallengeLog): Results {
  const people = new Map(Object.entries(room.state.people).map(([id, { secret }]) => [secret, Number(id)]));
  return resultsOf(challenge.log.id, challenge.state, challenge.now(), people);
}

/** A challenge names each mistake as its answer comes. A race's are named now, in a worker, since that takes solves. */
async function raceReport(room: Room, who: Issuer, id: number): Promise<ReportView> {
  if (who.role !== 'host') throw new RoomError('not-allowed');
  const results = await room.pastRace(id);
  const cells = results.puzzles?.reduce((sum, { maze }) => sum + maze.rows * maze.cols, 0) ?? 0;
  return room.services.workers.lane('puzzles', cells, { owner: room.id }).call('reportOf', results);
}
