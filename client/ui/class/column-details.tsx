import { useState } from 'preact/hooks';
import type { Row, Totals } from '../../../shared/play/totals.ts';
import { markWords as t } from '../../i18n/class.ts';
import { reportWords } from '../../i18n/report.ts';
import type { Room } from '../../sdk/index.ts';
import { copyText } from '../kit/clipboard.ts';
import { Button, Notice, Section, Switch } from '../kit/controls.tsx';
import { Confirm, Dialog, openDialog } from '../kit/dialog.tsx';
import { datedTitleOf, inClassOrder, labelOf } from './labels.ts';

interface ColumnProps {
  room: Room;
  totals: Totals;
  column: number;
  openReport(id: number | string): void;
}

/** One piece of work: whether it counts, and who has not handed it in. */
export function ColumnDetails({ room, totals, column, openReport }: ColumnProps) {
  const { id, closed, deleted, counted } = totals.columns[column];
  const [counts, setCounts] = useState(counted);
  const count = (wanted: boolean) => {
    setCounts(wanted);
    room.countColumn(id, wanted).catch(() => setCounts(!wanted));
  };
  const lacksIt = ({ marks, each }: Row) =>
    closed === null ? each[column] === null : closed ? marks[column] === 'missing' : marks[column] === null;
  const names = inClassOrder(totals.rows).pupils.filter(lacksIt).map(labelOf);
  const remove = (
    <Confirm title={t.removeColumn} submit={t.removeColumn} danger onSubmit={() => room.removeColumn(id)}>
      <p>{t.removeNote}</p>
    </Confirm>
  );
  return (
    <Dialog title={datedTitleOf(totals.columns[column])}>
      {deleted && <Notice>{t.deleted}</Notice>}
      <Switch label={t.counts} hint={t.countsHint} checked={counts} onChange={count} />
      {names.length > 0 ? (
        <Section title={(closed === null ? t.absent : t.notHandedIn)(names.length)}>
          <ul class="name-columns" translate={false}>
            {names.map((name, place) => (
              <li key={place}>{name}</li>
            ))}
          </ul>
        </Section>
      ) : (
        <Notice tone="good">{t.allIn}</Notice>
      )}
      <div class="actions row wrap end">
        {names.length > 0 && (
          <Button icon="copy" onClick={() => copyText(names.join('\n'))}>
            {t.copyNames}
          </Button>
        )}
        {deleted ? (
          <Button icon="trash" onClick={() => openDialog(remove)}>
            {t.removeColumn}
          </Button>
        ) : (
          <Button kind="primary" onClick={() => openReport(id)}>
            {reportWords.report}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
