import { useLayoutEffect } from 'preact/hooks';
import { limits } from '../../../shared/limits.ts';
import { challengeWords } from '../../i18n/challenge.ts';
import { Clock, useTimeLeft } from './clock.tsx';

export interface Deadline {
  startedAt: number;
  endsAt: number;
  /** The clock that both times are on. */
  now(): number;
}

/** The end as a date while it is further off than any round's clock, and then a clock in the same place. */
export function TimeLeft({ deadline, onTimeUp }: { deadline: Deadline; onTimeUp(isUp: boolean): void }) {
  const { endsAt } = deadline;
  const phase = {
    phase: 'running',
    startedAt: Math.max(deadline.startedAt, endsAt - limits.roundSeconds * 1000),
    endsAt,
  } as const;
  const isUp = useTimeLeft(deadline, phase)?.seconds === 0;
  // A closing can be put off, so time that was up may run again.
  useLayoutEffect(() => onTimeUp(isUp), [isUp]);
  return (
    <div class="time-left">
      {endsAt - deadline.now() > limits.roundSeconds * 1000 ? (
        <p class="muted">{challengeWords.closes(endsAt)}</p>
      ) : (
        <Clock room={deadline} race={phase} />
      )}
    </div>
  );
}
