import './lobby-list.css';
import type { ComponentChildren } from 'preact';
import { Button, Icon } from '../kit/controls.tsx';
import { icons } from '../kit/icons.ts';

interface Row {
  id: string | number;
  title: string;
  facts: (string | false)[];
  open(): void;
}

interface ListProps {
  title: string;
  /** Undefined until the server has answered. `instead` is shown meanwhile. */
  rows?: Row[];
  instead: ComponentChildren;
  /** Said when there are no rows. */
  empty: string;
  children?: ComponentChildren;
}

/** The lobby's list of past races, or of challenges. */
export function LobbyList({ title, rows, instead, empty, children }: ListProps) {
  return (
    <section class="past-races stack tight">
      <h2>{title}</h2>
      {instead}
      {rows?.length === 0 && <p class="muted">{empty}</p>}
      <ul>
        {rows?.map((row) => (
          <li key={row.id}>
            <Button class="lobby-row" onClick={row.open}>
              <span class="grow clip">
                {row.title}
                <small class="muted">{row.facts.filter(Boolean).join(' · ')}</small>
              </span>
              <Icon path={icons.right} />
            </Button>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
