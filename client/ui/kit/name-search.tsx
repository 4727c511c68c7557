import { useState } from 'preact/hooks';
import { peopleWords as t } from '../../i18n/hosting.ts';

const MOST_LISTED = 60;

/** For a list of people: the rows to show, a search `box` once there are more than `few`, and a line on the `rest`. */
export function useNameSearch<Row extends { name: string; number?: string | null }>(
  rows: Row[],
  few = MOST_LISTED,
  most = MOST_LISTED,
) {
  const [wanted, setWanted] = useState('');
  const found = rows.filter(({ name, number }) =>
    `${name} ${number ?? ''}`.toLowerCase().includes(wanted.trim().toLowerCase()),
  );
  const box = (rows.length > few || wanted) && (
    <input
      class="input"
      type="search"
      aria-label={t.find}
      placeholder={t.find}
      onInput={(event) => setWanted(event.currentTarget.value)}
    />
  );
  const note = found.length > most ? t.unlisted(found.length - most) : found.length === 0 && t.noneFound;
  const rest = note && <p class="muted">{note}</p>;
  return { listed: found.slice(0, most), box, rest };
}
