import { raceWords as t } from '../../i18n/race.ts';
import type { Race, Room } from '../../sdk/index.ts';
import { useMsUntil } from '../kit/timers.ts';
import { useSound } from '../puzzles/sound.tsx';

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

/** The little that a clock needs, so that a puzzle played alone can have one too. */
interface Timed {
  room: Pick<Room, 'now'>;
  race: Pick<Race, 'phase' | 'startedAt' | 'endsAt'> & Partial<Pick<Race, 'waiting' | 'unattended'>>;
}

/** What is left of the phase, in whole seconds and as a share. Null if it has no end. */
export function useTimeLeft(room: Timed['room'], { startedAt, endsAt }: Timed['race']) {
  const ms = useMsUntil(endsAt, room);
  if (endsAt === null) return null;
  const left = Math.min(endsAt - startedAt, ms);
  return { seconds: Math.ceil(left / 1000), share: left / (endsAt - startedAt) };
}

/** A bar that runs down, with the seconds beside it. */
export function Clock({ room, race }: Timed) {
  const left = useTimeLeft(room, race);
  const running = race.phase === 'running';
  useSound(running && left && left.seconds <= TICKING_SECONDS ? 'hurry' : null, left?.seconds);
  const whyStopped = running ? (race.waiting ? t.clockStopped : t.noClock) : race.unattended ? t.unattended : t.paused;
  if (!left)
    return (
      <p class="clock stopped" role="status">
        {whyStopped}
      </p>
    );
  const hurry = running && left.seconds <= HURRY_SECONDS;
  return (
    <div class={`clock ${race.phase} ${hurry ? 'hurry' : ''}`}>
      <div class="clock-bar">
        <div style={{ transform: `scaleX(${left.share})` }} />
      </div>
      <span role="timer" aria-label={t.secondsLeft(left.seconds)}>
        {left.seconds}
      </span>
      <span class="unseen" role="status">
        {hurry && t.hurry}
      </span>
    </div>
  );
}
