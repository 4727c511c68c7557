import './report.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { csvOf } from '../../../shared/report/csv.ts';
import { peopleWords } from '../../i18n/hosting.ts';
import { number } from '../../i18n/language.ts';
import { reportWords as t } from '../../i18n/report.ts';
import { Button } from '../kit/controls.tsx';
import { datedName, download } from '../kit/download.tsx';
import { icons } from '../kit/icons.ts';

const MOST_LISTED = 60;

interface Row {
  name: string;
  played: number;
  right: number;
  points: number;
  /** The points in each column, or null where they did not play. */
  each: (number | null)[];
  marks?: boolean[];
}

interface TableProps<Some extends Row> {
  /** These name the file. */
  name: string;
  time: number;
  columns: string[];
  rows: Some[];
  action?(row: Some): ComponentChildren;
}

/** A row for each person, with a search once there are many, and all of them as a file. */
export function ScoreTable<Some extends Row>({ name, time, columns, rows, action }: TableProps<Some>) {
  const [wanted, setWanted] = useState('');
  const found = rows.filter((row) => row.name.toLowerCase().includes(wanted.trim().toLowerCase()));
  const fields = [t.name, t.played, t.correct, t.points, ...columns];
  const save = () => {
    const data = rows.map(({ name, played, right, points, each }) => [name, played, right, points, ...each]);
    download(`${datedName(name, time)}.csv`, csvOf(fields, data), 'text/csv');
  };
  return (
    <>
      {rows.length > MOST_LISTED && (
        <input
          class="input"
          type="search"
          aria-label={peopleWords.find}
          placeholder={peopleWords.find}
          onInput={(event) => setWanted(event.currentTarget.value)}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which takes the focus. */}
      <section class="score-table" aria-label={t.people} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {fields.map((field, i) => (
                <th key={i}>{field}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, MOST_LISTED).map((row, i) => (
              <tr key={i}>
                <th scope="row">
                  <span class="row">
                    <span class="grow clip">{row.name}</span>
                    {action?.(row)}
                  </span>
                </th>
                <td>{row.played}</td>
                <td>{row.right}</td>
                <td>
                  <strong>{number(row.points)}</strong>
                </td>
                {row.each.map((points, column) => (
                  <td key={column} class={row.marks?.[column] ? 'right' : ''}>
                    {points === null ? '–' : `${row.marks?.[column] ? '✓ ' : ''}${number(points)}`}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {found.length > MOST_LISTED && <p class="muted">{peopleWords.unlisted(found.length - MOST_LISTED)}</p>}
      <div class="row">
        <Button icon={icons.download} onClick={save}>
          {t.save}
        </Button>
      </div>
    </>
  );
}
