// A challenge's stored entries and snapshots, and the steps that bring an older version's up to date as they are read.
import { type Step, upgraded, versionAfter, versionedEntries } from '../versions.ts';
import type { EntryBody } from './apply.ts';
import type { Challenge } from './state.ts';

export const { entryOf, readEntry } = versionedEntries<EntryBody>({
  // An old entry needs no change, but an old server would not know a new one's pupil.
  join: [(join) => join],
  begin: [(begin) => ({ ...begin, outlastsClosing: true })],
  draft: [],
  answer: [],
  close: [],
  reopen: [],
  rename: [(rename) => ({ ...rename, movesRow: true })],
  link: [],
  remove: [],
});

const snapshotSteps: Step[] = [
  // Format 1 had no drafts.
  (old) => ({ ...old, players: old.players.map((player: object) => ({ ...player, draft: null })) }),
  // Format 2 did not say who made it, and a maze's authors played it like anyone else. They keep those points.
  (old) => ({ ...old, setBy: 'host', authors: {} }),
  // Format 3 did not say whether a host had made it for a friend.
  (old) => ({ ...old, homework: old.setBy === 'host' }),
];

export const writeSnapshot = (challenge: Challenge) =>
  JSON.stringify({ format: versionAfter(snapshotSteps), challenge });

export function readSnapshot(text: string): Challenge {
  const { format, challenge } = JSON.parse(text);
  return upgraded(challenge, format, snapshotSteps);
}
