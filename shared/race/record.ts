// A finished race as it is stored, and what is shown of it.
import { type MarkSheet, raceSheet } from '../play/mark-sheet.ts';
import { placedAmong, winnersOf } from '../play/rank.ts';
import { bestFirst, type Entrant, type Results, standingsOf } from '../play/results.ts';
import { type Old, type Step, upgraded, versionAfter } from '../versions.ts';
import type { RaceResult, RaceSummary } from './protocol.ts';
import { type Race, roundsRevealed, type Seat } from './state.ts';

export interface RaceRecord extends Results {
  id: number;
  /** The racers who had been removed. They are entrants again once they are let back in. */
  removed: Entrant[];
}

/** Until format 2 of a record, and format 5 of a room, a racer's answers were listed apart from their verdicts. */
export const withAnswers = ({ rounds, answers }: Old): Entrant['rounds'] =>
  rounds.map((round: Old, i: number) => round && { ...round, attempt: answers?.[i] ?? null });

const steps: Step[] = [
  // Version 0.1.0 wrote format 1 too, with no puzzles, answers or `person`.
  ({ racers, removed = [], ...rest }) => {
    const entrantOf = (racer: Old) => ({ person: racer.person ?? null, name: racer.name, rounds: withAnswers(racer) });
    return { ...rest, title: '', setBy: 'host', entrants: racers.map(entrantOf), removed: removed.map(entrantOf) };
  },
];

export const writeRecord = (record: RaceRecord): string => JSON.stringify({ format: versionAfter(steps), ...record });

export function parseRecord(text: string): RaceRecord {
  const { format = 1, ...stored } = JSON.parse(text);
  return upgraded(stored, format, steps);
}

/** A stored race's results, best first, with those of its removed racers who are back. */
export function readRecord(text: string, isBack: (person: number) => boolean): Omit<RaceRecord, 'removed'> {
  const { entrants, removed, ...rest } = parseRecord(text);
  return { ...rest, entrants: bestFirst([...entrants, ...removed.filter(({ person }) => isBack(person ?? 0))]) };
}

/**
 * What is kept of a finished race, unless it had no racer or no revealed round. Races of more `worth` are kept longer.
 * It grows with each revision too, so the store keeps the latest.
 */
export function recordOf(race: Race, nameOf: (person: number) => string): (RaceRecord & { worth: number }) | undefined {
  const { id, time, setBy, seats, benched } = race;
  const puzzles = race.puzzles.slice(0, roundsRevealed(race));
  const size = (seats.length + benched.length) * puzzles.length;
  if (size === 0) return;
  const entrantOf = ({ person, present, rounds }: Seat): Entrant => {
    const entrant = { person, name: nameOf(person), rounds: puzzles.map((_, round) => rounds[round] ?? null) };
    return present ? entrant : { ...entrant, left: true };
  };
  const people = { entrants: seats.map(entrantOf), removed: benched.map(entrantOf) };
  const modes = puzzles.map(({ mode }) => mode);
  return { id, title: '', time, setBy, modes, puzzles, ...people, worth: size + race.revisions };
}

/** Whether a removed racer counts is decided when the sheet is read, since they may have been let back in. */
export function sheetOfRace(race: RaceRecord): MarkSheet {
  const sheet = raceSheet({ ...race, entrants: [...race.entrants, ...race.removed] });
  for (const entry of sheet.entries) if (entry.entrant >= race.entrants.length) entry.removed = true;
  return sheet;
}

/**
 * Version 0.1.0 stored each racer's name, and not which of the room's people they were. So the name stands for
 * them, unless two people or two racers have it. If nobody has it any more, it still joins the races of that version.
 */
export function withPeople(race: RaceRecord, people: { id: number; name: string }[]): RaceRecord {
  const entrants = race.entrants.map((entrant) => {
    if (entrant.person !== null) return entrant;
    const isNamesake = ({ name }: { name: string }) => name === entrant.name;
    const known = people.filter(isNamesake);
    if (known.length > 1 || race.entrants.filter(isNamesake).length > 1) return entrant;
    return known.length === 1 ? { ...entrant, person: known[0].id } : { ...entrant, browser: '0.1.0' };
  });
  return { ...race, entrants };
}

/** `winnerPerson` says who may be told the winner's name. */
export function summaryOf(results: Omit<RaceRecord, 'removed'>): RaceSummary & { winnerPerson?: number | null } {
  const { id, time, modes, entrants } = results;
  const winners = winnersOf(standingsOf(entrants));
  const sole = winners.length === 1 ? winners[0].who : undefined;
  const counts = { racers: entrants.length, winners: winners.length };
  return { id, time, modes, ...counts, winner: sole?.name ?? null, winnerPerson: sole?.person };
}

/** The host is shown every racer. Anyone else is shown only themselves, and not their rank if that is low. */
export function viewResult(results: Omit<RaceRecord, 'removed'>, viewer: 'host' | number): RaceResult {
  const { id, time, modes, entrants } = results;
  const rows = standingsOf(entrants);
  const isPlaced = placedAmong(rows);
  const racers = rows
    .filter(({ who }) => viewer === 'host' || viewer === who.person)
    .map((row) => ({
      person: row.who.person ?? undefined,
      name: row.who.name,
      rank: viewer === 'host' || isPlaced(row) ? row.rank : null,
      points: row.points,
      rounds: row.who.rounds.map((round) => round && { correct: round.correct, points: round.points, own: round.own }),
    }));
  return { id, time, modes, racers };
}
