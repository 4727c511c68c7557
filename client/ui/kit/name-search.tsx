import { useState } from 'preact/hooks';
import { peopleWords as t } from '../../i18n/hosting.ts';

const MOST_LISTED = 60;

/** For a list of people: the rows to show, a search `box` once there are more than `few`, and a line on the `rest`. */
export function useNameSearch<Row extends { name: string }>(rows: Row[], few = MOST_LISTED) {
  const [wanted, setWanted] = useState('');
  const found = rows.filter(({ name }) => name.toLowerCase().includes(wanted.trim().toLowerCase()));
  const box = (rows.length > few || wanted) && (
    <input
      class="input"
      type="search"
      aria-label={t.find}
      placeholder={t.find}
      onInput={(event) => setWanted(event.currentTarget.value)}
    />
  );
  const note = found.length > MOST_LISTED ? t.unlisted(found.length - MOST_LISTED) : found.length === 0 && t.noneFound;
  const rest = note && <p class="muted">{note}</p>;
  return { listed: found.slice(0, MOST_LISTED), box, rest };
}
