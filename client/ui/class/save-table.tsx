// Saves a table as a workbook, or as CSV.
import { useEffect } from 'preact/hooks';
import { classWords as t } from '../../i18n/class.ts';
import { Button } from '../kit/controls.tsx';
import { datedName, download, isInWeChat } from '../kit/download.tsx';
import { Form } from '../kit/form.tsx';
import { plainValue, type Sheet } from './sheet.ts';

const workbookCode = () => import('./workbook.ts');
const csvCode = () => import('../../../shared/play/csv.ts');

interface SaveProps {
  /** Names the file. */
  title: string;
  sheets(): Sheet[] | Promise<Sheet[]>;
  primary?: boolean;
}

export function SaveTable({ title, sheets, primary }: SaveProps) {
  // Fetched now, so that a table that is on the screen can be saved offline. If it fails, saving says so.
  useEffect(() => void Promise.allSettled([workbookCode(), csvCode()]), []);
  const name = () => datedName(title, Date.now());
  const saveWorkbook = async () => {
    const [all, { workbookOf }] = await Promise.all([sheets(), workbookCode()]);
    const file = await workbookOf(all);
    download(`${name()}.xlsx`, new Uint8Array(await file.arrayBuffer()), file.type);
  };
  // The first sheet alone: one heading and then the rows, which is what a gradebook imports.
  const saveCsv = async () => {
    const [[{ headings, rows }], { csvOf }] = await Promise.all([sheets(), csvCode()]);
    const data = rows.map((cells) => cells.map(plainValue));
    download(`${name()}.csv`, csvOf(headings, data), 'text/csv');
  };
  return (
    <div class="row">
      {!isInWeChat && (
        <Form class="stack tight" onSubmit={saveWorkbook}>
          <Button type="submit" kind={primary ? 'primary' : 'plain'} icon="download">
            {t.workbook}
          </Button>
        </Form>
      )}
      <Form class="stack tight" onSubmit={saveCsv}>
        <Button type="submit">{t.csv}</Button>
      </Form>
    </div>
  );
}
