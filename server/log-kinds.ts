import { apply as applyToChallenge } from '../shared/challenge/apply.ts';
import * as challenges from '../shared/challenge/upgrade.ts';
import { apply } from '../shared/room/apply.ts';
import { stateFrom, writeSnapshot } from '../shared/room/snapshot.ts';
import { readEntry, readSnapshot } from '../shared/room/upgrade.ts';
import type { LogKind } from './log/kind.ts';

/** Every kind of log that is stored. Loading, backing up and restoring read this table. */
export const logKinds = {
  room: {
    prefix: '',
    missing: 'no-room',
    deleted: 'room-deleted',
    namedByParent: true,
    readState: (snapshot: string, seq: number) => stateFrom(readSnapshot(snapshot), seq),
    readEntry,
    apply,
    writeSnapshot,
  },
  challenge: {
    prefix: 'c',
    missing: 'no-challenge',
    deleted: 'no-challenge',
    namedByParent: false,
    readState: challenges.readSnapshot,
    readEntry: challenges.readEntry,
    apply: applyToChallenge,
    writeSnapshot: challenges.writeSnapshot,
  },
} satisfies Record<string, LogKind>;
