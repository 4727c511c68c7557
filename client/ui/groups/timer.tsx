import { useEffect, useState } from 'preact/hooks';
import { groupWords as t } from '../../i18n/groups.ts';
import type { Room } from '../../sdk/index.ts';

export function Timer({ room, endsAt }: { room: Room; endsAt: number }) {
  const secondsLeft = () => Math.max(0, Math.ceil((endsAt - room.now()) / 1000));
  const [left, setLeft] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsLeft()), 250);
    return () => clearInterval(timer);
  }, [endsAt]);
  return (
    <span class={`group-timer ${left === 0 ? 'over' : ''}`} role="timer">
      {left === 0 ? t.timeUp : `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, '0')}`}
    </span>
  );
}
