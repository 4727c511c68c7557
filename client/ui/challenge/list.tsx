import { useEffect, useRef } from 'preact/hooks';
import { challengeWords, makerWords as t } from '../../i18n/challenge.ts';
import { dateAndTime } from '../../i18n/language.ts';
import { reportWords } from '../../i18n/report.ts';
import type { Room } from '../../sdk/index.ts';
import { Button } from '../kit/controls.tsx';
import { dialog, openDialog } from '../kit/dialog.tsx';
import { dialogOnDemand } from '../kit/on-demand.tsx';
import { useReply } from '../kit/use-reply.tsx';
import { LobbyList } from '../play/lobby-list.tsx';
import { useRoom } from '../room/use-room.ts';

export const MakeChallenge = dialogOnDemand(async () => (await import('./make.tsx')).MakeChallenge);
const ChallengeReport = dialogOnDemand(async () => (await import('./manage.tsx')).ChallengeReport);
const Totals = dialogOnDemand(async () => (await import('../report/totals.tsx')).TotalsDialog);

/** The room's challenges, under Race. A player sees the section only if they have made one. */
export function Challenges({ room }: { room: Room }) {
  const isHost = useRoom(room, () => room.me.role === 'host');
  const { reply, retry, instead } = useReply(() => room.challenges());
  // Any dialog may have made, closed or deleted one.
  const hadDialog = useRef(false);
  useEffect(() => {
    if (hadDialog.current && !dialog.value) retry();
    hadDialog.current = dialog.value !== null;
  }, [dialog.value]);
  if (!isHost && !reply?.length) return null;
  const rows = reply?.map(({ id, title, time, closed, started, finished }) => ({
    id,
    title: title || challengeWords.untitled,
    facts: [dateAndTime(time), t.progress(started, finished), closed && challengeWords.closed],
    open: () => openDialog(<ChallengeReport room={room} id={id} />),
  }));
  return (
    <LobbyList title={t.challenges} rows={rows} instead={instead} empty={t.pitch}>
      {isHost && (
        <div class="row wrap">
          <Button icon="plus" onClick={() => openDialog(<MakeChallenge room={room} />)}>
            {t.make}
          </Button>
          <Button kind="quiet" onClick={() => openDialog(<Totals room={room} />)}>
            {reportWords.totals}
          </Button>
        </div>
      )}
    </LobbyList>
  );
}
