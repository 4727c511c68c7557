// What a room keeps of each of its challenges, as a record: its row in the list and, for homework, its marks. The record
// spares loading a hundred challenges to show the totals, and it is what is left of homework that has been deleted.
import type { ChallengeSummary } from '../../shared/challenge/protocol.ts';
import { type Challenge, changesAt, resultsOf } from '../../shared/challenge/state.ts';
import { summaryOf } from '../../shared/challenge/view.ts';
import { hasAnswered, sheetOf, writeSheet } from '../../shared/play/mark-sheet.ts';
import { marksIdOf } from '../rooms/records.ts';
import type { RoomRecord } from '../store/store.ts';

/** The record's summary. */
export interface Digest {
  id: string;
  /** It is up to date while this is the last entry of the challenge's log, and until this time. */
  seq: number;
  until: number | null;
  maker: number;
  summary: ChallengeSummary;
}

export const readDigest = ({ summary }: RoomRecord): Digest => JSON.parse(summary);

/** The body is empty unless there are marks: for homework that someone has answered, or that has closed. */
export function digestRecord(id: string, seq: number, challenge: Challenge, now: number): RoomRecord {
  const summary = summaryOf(id, challenge, now);
  const digest: Digest = { id, seq, until: changesAt(challenge, now), maker: challenge.maker, summary };
  const sheet = challenge.homework && sheetOf(resultsOf(id, challenge, now), summary.closed);
  const body = sheet && (sheet.closed || sheet.entries.some(hasAnswered)) ? writeSheet(sheet) : '';
  return { kind: 'marks', id: marksIdOf(id), worth: Math.round(now), summary: JSON.stringify(digest), body };
}
