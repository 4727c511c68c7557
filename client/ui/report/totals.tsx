import type { Heading } from '../../../shared/play/results.ts';
import { challengeWords } from '../../i18n/challenge.ts';
import { dateAndTime } from '../../i18n/language.ts';
import { reportWords as t } from '../../i18n/report.ts';
import { scoreWords } from '../../i18n/results.ts';
import type { Room, Totals } from '../../sdk/index.ts';
import { Dialog } from '../kit/dialog.tsx';
import { useReply } from '../kit/use-reply.tsx';
import { ScoreTable, TALLIES } from '../play/score-table.tsx';

export function TotalsDialog({ room }: { room: Room }) {
  const { reply, instead } = useReply(() => room.totals());
  return (
    <Dialog title={t.totals} wide>
      {instead}
      {reply?.rows.length === 0 && <p>{t.nobody}</p>}
      {reply?.rows.some(({ person }) => person === null) && <p class="muted">{t.totalsNote}</p>}
      {reply && reply.rows.length > 0 && (
        <ScoreTable scores={scoresOf(room, reply)} action={({ person }) => person === null && '*'} />
      )}
    </Dialog>
  );
}

function scoresOf(room: Room, { columns, rows }: Totals) {
  const nameOf = ({ id, title }: Heading) =>
    title || (typeof id === 'number' ? scoreWords.race : challengeWords.untitled);
  return {
    title: `${t.totals} ${room.settings.name}`,
    time: room.now(),
    fields: TALLIES,
    columns: columns.map((column) => `${nameOf(column)}, ${dateAndTime(column.time)}`),
    rows: rows.map((row) => ({ ...row, each: row.each.map((points) => (points === null ? null : { points })) })),
  };
}
