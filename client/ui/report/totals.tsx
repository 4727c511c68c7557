import { challengeWords } from '../../i18n/challenge.ts';
import { dateAndTime } from '../../i18n/language.ts';
import { reportWords as t } from '../../i18n/report.ts';
import type { Room } from '../../sdk/index.ts';
import { Dialog } from '../kit/dialog.tsx';
import { useReply } from '../kit/use-reply.tsx';
import { ScoreTable } from './score-table.tsx';

export function TotalsDialog({ room }: { room: Room }) {
  const { reply, instead } = useReply(() => room.totals());
  return (
    <Dialog title={t.totals} wide>
      {instead}
      {reply?.rows.length === 0 && <p>{t.nobody}</p>}
      {reply?.rows.some(({ person }) => person === null) && <p class="muted">{t.totalsNote}</p>}
      {reply && reply.rows.length > 0 && (
        <ScoreTable
          name={`${t.totals} ${room.settings.name}`}
          time={room.now()}
          columns={reply.columns.map(
            ({ id, title, time }) =>
              `${title || (typeof id === 'number' ? t.race : challengeWords.untitled)}, ${dateAndTime(time)}`,
          )}
          rows={reply.rows}
          action={({ person }) => person === null && '*'}
        />
      )}
    </Dialog>
  );
}
