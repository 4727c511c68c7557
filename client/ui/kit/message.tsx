import './message.css';
import type { ComponentChildren } from 'preact';
import { ratUrl } from '../../board/markers.ts';
import { welcome as t } from '../../i18n/welcome.ts';
import { pageLink } from '../browser/address.ts';
import { LanguageSwitch } from './language-switch.tsx';
import { useTitle } from './title.ts';

/** A whole page that says one thing. */
export function Message({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <main class="message waiting">
      <LanguageSwitch class="corner" />
      <img src={ratUrl} alt="" width={96} height={96} />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

interface DeadEndProps {
  title: string;
  cause: string;
  /** Buttons beside the way home, and what goes under them. */
  children?: ComponentChildren;
  more?: ComponentChildren;
}

export function DeadEnd({ title, cause, children, more }: DeadEndProps) {
  return (
    <Message title={title}>
      <p role="alert">{cause}</p>
      <div class="row">
        {children}
        <a class="button primary" {...pageLink('/')}>
          {t.toStart}
        </a>
      </div>
      {more}
    </Message>
  );
}
