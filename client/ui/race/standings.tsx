import { number } from '../../i18n/language.ts';
import { raceWords as t } from '../../i18n/race.ts';
import type { Race, Room } from '../../sdk/index.ts';
import { Icon } from '../kit/controls.tsx';
import { icons } from '../kit/icons.ts';
import { Avatar } from '../room/avatar.tsx';
import { projecting } from '../room/mode.ts';

interface StandingsProps {
  room: Room;
  race: Race;
  /** How many top rows to skip, and how many to show. This person's row is always shown. */
  after?: number;
  most: number;
}

export function Standings({ room, race, after = 0, most }: StandingsProps) {
  const me = projecting.value ? undefined : room.me.id;
  const all = race.standings.slice(after);
  const rows = all.slice(0, most);
  const own = all.find(({ person }) => person === me);
  if (own && !rows.includes(own)) rows[most - 1] = own;
  if (rows.length === 0) return null;
  return (
    <ol class="standings" aria-label={t.standings}>
      {rows.map(({ person, name, rank, points, gained, correct }) => (
        <li key={person} aria-current={person === me || undefined}>
          <span class="rank">{rank}</span>
          <Avatar id={person} name={name} />
          <span class="grow clip">{name}</span>
          {race.phase === 'reveal' && (
            <span class={`gained ${correct ? 'right' : ''}`}>
              {correct && <Icon path={icons.check} />}
              {correct && <span class="unseen">{t.right}</span>}+{number(gained)}
            </span>
          )}
          <strong>{number(points)}</strong>
        </li>
      ))}
    </ol>
  );
}
