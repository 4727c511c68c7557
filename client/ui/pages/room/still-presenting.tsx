import { roomWords as t } from '../../../i18n/room.ts';
import type { Room } from '../../../sdk/index.ts';
import { Button } from '../../kit/controls.tsx';
import { useRoom } from '../../room/use-room.ts';

/** For a presenter who has left Learn, where the others still wait for them. */
export function StillPresenting({ room }: { room: Room }) {
  if (!useRoom(room, () => room.presentation?.by === room.me.id && !room.whyNot('present'))) return null;
  return (
    <div class="still-presenting row">
      <p role="status">{t.stillPresenting}</p>
      <Button onClick={() => room.present(null)}>{t.stopPresenting}</Button>
    </div>
  );
}
