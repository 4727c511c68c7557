// The dialogs that hand out a challenge's link.

import type { ComponentChildren } from 'preact';
import type { Maze } from '../../../shared/maze/maze.ts';
import { makerWords as t } from '../../i18n/challenge.ts';
import { type Room, sharing } from '../../sdk/index.ts';
import { Notice } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useReply } from '../kit/use-reply.tsx';
import { here } from '../opening/route.ts';
import { SharedLink, useOrigin } from '../room/shared-link.tsx';

export function SendChallenge({ link, children }: { link(): string | Promise<string>; children?: ComponentChildren }) {
  const { reply, instead } = useReply(() => Promise.all([sharing(here), link()]));
  return (
    <Dialog title={t.share}>
      {children}
      {reply ? <Invitation sharing={reply[0]} link={reply[1]} /> : instead}
    </Dialog>
  );
}

function Invitation({ sharing: reach, link }: { sharing: Awaited<ReturnType<typeof sharing>>; link: string }) {
  const [origin, chooser] = useOrigin(reach);
  return (
    <>
      {reach.reach !== 'anywhere' && (
        <Notice>
          <strong>{t.local[reach.reach]}</strong> {t.goOnline}
        </Notice>
      )}
      <p class="centred">{t.grants}</p>
      <SharedLink link={link.replace(here, origin)} />
      {chooser}
    </>
  );
}

/** Pressing again on the same maze gives the same link, so that friends meet in one challenge. */
const made = new WeakMap<Room, { maze: Maze; id: string; link: string }>();

/** Makes a challenge of the maze as drawn. */
export function ChallengeFriend({ room }: { room: Room }) {
  const link = async () => {
    const last = made.get(room);
    const isOpen = async () => (await room.challenges()).some(({ id, closed }) => id === last?.id && !closed);
    if (last?.maze.equals(room.maze) && (await isOpen())) return last.link;
    const maze = room.maze.clone();
    const challenge = await room.createChallenge({ mazes: 'room', seconds: null });
    made.set(room, { maze, ...challenge });
    return challenge.link;
  };
  return <SendChallenge link={link} />;
}
