import './editor.css';
import { isRacing } from '../../../shared/race/state.ts';
import { drawWords as t } from '../../i18n/draw.ts';
import { number } from '../../i18n/language.ts';
import { mazeWords, noPath } from '../../i18n/maze.ts';
import type { Room } from '../../sdk/index.ts';
import { Icon } from '../kit/controls.tsx';
import { useRoom } from '../room/use-room.ts';
import { useShownPath } from './shown-path.ts';

/** The path's length, or why there is none. A screen reader hears all of it but the time, which changes with every edit. */
export function PathStatus({ room }: { room: Room }) {
  const solution = useShownPath(room);
  const hidden = useRoom(room, () => !room.settings.showPath || isRacing(room.race));
  const { reason, steps, cost, ms = 0 } = solution ?? {};
  return (
    <div class={`path-status row ${reason ? 'blocked' : ''}`}>
      <p class="row" role="status">
        {!solution && <span class="muted">{hidden ? t.hidden : t.solving}</span>}
        {reason && (
          <>
            <Icon name="alert" />
            <strong>{noPath[reason][0]}</strong> <span>{noPath[reason][1]}</span>
          </>
        )}
        {typeof steps === 'number' && (
          <>
            <span class="path-mark" />
            <span class="unseen">{t.path} </span>
            <strong>{mazeWords.steps(steps)}</strong> {cost !== steps && <span>{mazeWords.cost(cost as number)}</span>}
          </>
        )}
      </p>
      {solution?.cells && (
        <span class="muted">{t.solvedIn(ms < 0.01 ? '< 0.01' : number(ms < 10 ? ms : Math.round(ms)))}</span>
      )}
    </div>
  );
}
