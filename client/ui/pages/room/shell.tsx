import './room.css';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { isRacing } from '../../../../shared/race/state.ts';
import { common } from '../../../i18n/common.ts';
import type { Room } from '../../../sdk/index.ts';
import { rememberRoom } from '../../browser/memory.ts';
import { showAddress } from '../../browser/room-key.ts';
import { withdrawOldMaze } from '../../editor/offers.tsx';
import { closeDialog } from '../../kit/dialog.tsx';
import { onDemand } from '../../kit/on-demand.tsx';
import { useTitle } from '../../kit/title.ts';
import { ConnectionNotice, SaveState } from '../../room/connection.tsx';
import { mode, projecting, showMode } from '../../room/mode.ts';
import { useRoom } from '../../room/use-room.ts';
import { Greeting } from './greeting.tsx';
import { Header } from './header.tsx';
import { HostLinkReminder } from './host-link-reminder.tsx';
import { modesFor, Race } from './modes.tsx';
import { StillPresenting } from './still-presenting.tsx';

/** By now the room has been drawn, and the network is idle. */
const SETTLED_MS = 500;

const Groups = onDemand(async () => (await import('../../groups/groups.tsx')).Groups);

function callTo(name: string): void {
  closeDialog();
  withdrawOldMaze();
  showMode(name);
}

/** Someone who is in Learn already keeps their dialog, and a projector keeps its screen. */
function callToLearn(): void {
  withdrawOldMaze();
  if (mode.peek() !== 'learn' && !projecting.peek()) callTo('learn');
}

/** A room that has been joined: its header, and the mode on screen. */
export function Shell({ room }: { room: Room }) {
  const facts = useRoom(room, () => [room.link, room.settings.name, room.maze.rows, room.maze.cols]);
  const [link, name] = facts;
  useTitle(name);
  useEffect(() => rememberRoom(room), [...facts]);

  const offered = useRoom(room, () => modesFor(room));
  const shown = mode.value in offered ? mode.value : 'draw';
  const { page } = offered[shown];
  useLayoutEffect(() => showAddress(room, projecting.value, page), [link, projecting.value, page]);

  // Each new race, presentation or split into groups calls everyone over once. They are free to wander off again.
  const [race, presenting, live] = useRoom(room, () => [
    isRacing(room.race) ? room.race?.id : null,
    room.settings.presenting !== null,
    room.presentation !== null,
  ]);
  // Whoever opens a page by its own address is not called away by what was going on already.
  const stays = useRef(page !== undefined);
  useEffect(() => {
    stays.current = false;
  }, []);
  const called = useRef(false);
  useLayoutEffect(() => {
    if (live && !called.current && !stays.current) callToLearn();
    called.current = presenting && (called.current || live);
  }, [presenting, live]);
  const question = useRoom(room, () => room.presentation?.ask === 'open' && room.presentation.step);
  useLayoutEffect(() => {
    if (question !== false && !stays.current) callToLearn();
  }, [question]);
  useLayoutEffect(() => {
    if (race !== null && !stays.current) callTo('race');
  }, [race]);
  const inGroups = useRoom(room, () => room.settings.grouping !== null);
  useLayoutEffect(() => {
    if (inGroups && !stays.current) callTo('draw');
  }, [inGroups]);

  // In a class, someone else starts a race, and on crowded Wi-Fi its code would come too late for the first round.
  const isClass = useRoom(room, () => room.code !== null || room.people.length > 2);
  useEffect(() => {
    if (!isClass) return;
    const timer = setTimeout(Race.prefetch, SETTLED_MS);
    return () => clearTimeout(timer);
  }, [isClass]);

  const View = inGroups && shown === 'draw' ? Groups : offered[shown].View;

  // Whatever had the focus went with the last screen. A screen reader starts again from the room's name.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [shown]);

  return (
    <div class={`room ${projecting.value ? 'projecting' : ''}`} data-mode={shown}>
      {!projecting.value && <Header room={room} shown={shown} />}
      <main class="mode fill">
        <h1 ref={heading} class="unseen" tabIndex={-1}>
          {name || common.untitled}
        </h1>
        <ConnectionNotice room={room} />
        {!projecting.value && <SaveState room={room} />}
        {!projecting.value && <HostLinkReminder room={room} />}
        <Greeting room={room} />
        {shown !== 'learn' && <StillPresenting room={room} />}
        <View key={shown} room={room} />
      </main>
    </div>
  );
}
