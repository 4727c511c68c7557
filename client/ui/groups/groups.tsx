// What Draw shows while the class is in groups: to a player their group's maze, and to a host all of them.
import './groups.css';
import { useState } from 'preact/hooks';
import { groupWords as t } from '../../i18n/groups.ts';
import type { Room } from '../../sdk/index.ts';
import { Button } from '../kit/controls.tsx';
import { useRoom } from '../room/use-room.ts';
import { GroupRoom } from './group-room.tsx';
import { Overview } from './overview.tsx';

export function Groups({ room }: { room: Room }) {
  const [role, own, groups] = useRoom(room, () => [room.me.role, room.group, room.groups, room.link]);
  const [visited, visit] = useState<string>();
  const link = visited && groups?.some((group) => group.room === visited) && room.linkToGroup(visited);
  if (role === 'host' && link) {
    return (
      <GroupRoom key={link} parent={room} link={link}>
        <Button onClick={() => visit(undefined)}>{t.allGroups}</Button>
      </GroupRoom>
    );
  }
  if (role === 'host') return <Overview room={room} onVisit={visit} />;
  if (own) return <GroupRoom key={own} parent={room} link={own} />;
  return (
    <div class="waiting">
      <p role="status">{role === 'watcher' ? t.watching : t.placing}</p>
    </div>
  );
}
