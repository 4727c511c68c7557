import { groupWords as t } from '../../i18n/groups.ts';
import type { Room } from '../../sdk/index.ts';
import { useMsUntil } from '../kit/timers.ts';

export function Timer({ room, endsAt }: { room: Room; endsAt: number }) {
  const left = Math.ceil(useMsUntil(endsAt, room) / 1000);
  return (
    <span class={`group-timer ${left === 0 ? 'over' : ''}`} role="timer">
      {left === 0 ? t.timeUp : `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, '0')}`}
    </span>
  );
}
