import { Router } from 'express';
import type { RaceSummary } from '../../shared/race/protocol.ts';
import { placedAmong } from '../../shared/report/rank.ts';
import type { Issuer } from '../../shared/room/entry.ts';
import type { Addresses } from '../addresses.ts';
import { summaryOf } from '../rooms/records.ts';
import type { InRoom } from './api.ts';
import { streamJson } from './json-stream.ts';

/** Results by name are for the host, and each person's own for them. A result with no `person` is the host's alone. */
const maySee = (who: Issuer, person?: number) => who.role === 'host' || who.person === person;

/** A room's past races. */
export function raceRoutes(inRoom: InRoom, addresses: Addresses): Router {
  const list = inRoom(async (room, who, _request, response) => {
    const summaries: RaceSummary[] = [];
    for (const text of await room.summaries('race')) {
      const stored = JSON.parse(text);
      // A summary has no `winners` if its race has removed racers, or is from 0.1.0, which named one even after a tie.
      const { winnerPerson, ...summary } = 'winners' in stored ? stored : summaryOf(await room.pastRace(stored.id));
      if (summary.racers > 0) summaries.push(maySee(who, winnerPerson) ? summary : { ...summary, winner: null });
    }
    response.json(summaries);
  });

  const one = inRoom(async (room, who, request, response) => {
    const record = await room.pastRace(Number(request.params.id));
    await addresses.cells.spend(addresses.of(request), JSON.stringify(record).length * 8);
    const { puzzles: _, ...result } = record;
    const isPlaced = placedAmong(result.racers);
    const racers = result.racers
      .filter(({ person }) => maySee(who, person))
      .map(({ answers: _, ...racer }) => ({
        ...racer,
        rank: who.role === 'host' || isPlaced(racer) ? racer.rank : null,
      }));
    await streamJson(response, [JSON.stringify({ ...result, racers })]);
  });

  return Router().get('/rooms/:room/races', list).get('/rooms/:room/races/:id', one);
}
