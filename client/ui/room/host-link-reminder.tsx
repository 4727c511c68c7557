import './host-link.css';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Maze, OPEN } from '../../../shared/maze/maze.ts';
import { isRacing } from '../../../shared/race/state.ts';
import { hostLinkTitle } from '../../i18n/host-link.ts';
import type { Room } from '../../sdk/index.ts';
import { Button } from '../kit/controls.tsx';
import { openDialog } from '../kit/dialog.tsx';
import { icons } from '../kit/icons.ts';
import { dialogOnDemand } from '../kit/on-demand.tsx';
import { needsHostLinkSaved } from '../memory.ts';
import { useMazeVersion, useRoom } from './use-room.ts';

const HostLink = dialogOnDemand(async () => (await import('./host-link.tsx')).HostLink);

export const showHostLink = (room: Room): void => openDialog(<HostLink room={room} />);

/** Fewer cells than this is someone trying the pen. */
const WORK_CELLS = 25;

function isDrawnOn({ cells }: Maze): boolean {
  let drawn = 0;
  for (let cell = 0; cell < cells.length && drawn < WORK_CELLS; cell++) if (cells[cell] !== OPEN) drawn++;
  return drawn === WORK_CELLS;
}

interface ReminderProps {
  room: Room;
  /** It would cover a control of the mode on screen. */
  quiet: boolean;
}

/** A browser may forget the host's key, as Safari does after 7 days away. So a room with work in it asks for a copy. */
export function HostLinkReminder(props: ReminderProps) {
  const { room } = props;
  useRoom(room, () => [room.link, room.me.role]);
  return needsHostLinkSaved(room) ? <OnceWorkedIn {...props} /> : null;
}

function OnceWorkedIn({ room, quiet }: ReminderProps) {
  const version = useMazeVersion(room);
  const [racing, raced] = useRoom(room, () => [isRacing(room.race), room.race?.phase === 'finished']);
  // The projector view has no header, so a class's race may have come and gone unseen.
  const [hasScores, setHasScores] = useState(false);
  useEffect(() => {
    room.pastRaces().then(
      (races) => setHasScores(races.length > 0),
      () => {},
    );
  }, []);
  const holdsWork = useRef(false);
  holdsWork.current = useMemo(() => holdsWork.current || raced || isDrawnOn(room.maze), [version, raced]);
  if (!(holdsWork.current || hasScores) || racing || quiet) return null;
  return (
    <Button class="host-link-reminder" icon={icons.link} onClick={() => showHostLink(room)}>
      {hostLinkTitle.save}
    </Button>
  );
}
