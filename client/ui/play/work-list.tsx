import './work-list.css';
import type { ComponentChildren } from 'preact';
import { Button, type ButtonProps, Icon } from '../kit/controls.tsx';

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

/** A list of past races, or of challenges. `children` go beside its title. */
export function WorkList({ title, rows, instead, empty, children }: ListProps) {
  return (
    <section class="work-list stack tight">
      <div class="row">
        <h2 class="grow">{title}</h2>
        {children}
      </div>
      {instead}
      {rows?.length === 0 && <p class="muted">{empty}</p>}
      <ul>
        {rows?.map((row) => (
          <li key={row.id}>
            <RowButton kind="plain" title={row.title} about={row.facts.filter(Boolean).join(' · ')} onClick={row.open}>
              <Icon name="right" />
            </RowButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A wide button with a line of small print. */
export function RowButton({ title, about, children, ...button }: ButtonProps & { title: string; about: string }) {
  return (
    <Button kind="quiet" class="lobby-row" {...button}>
      <span class="grow">
        {title}
        <small class="muted">{about}</small>
      </span>
      {children}
    </Button>
  );
}
