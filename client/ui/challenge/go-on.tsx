import { useState } from 'preact/hooks';
import { challengeWords as t } from '../../i18n/challenge.ts';
import { Button, Notice } from '../kit/controls.tsx';
import { Form } from '../kit/form.tsx';
import { useLasting } from '../kit/timers.ts';

const SLOW_MS = 1500;

/** The button to the next round. Its request is retried for a while when offline, so a slow one says why it waits. */
export function GoOn({ onNext, children }: { onNext(): Promise<void>; children: string }) {
  const [asking, setAsking] = useState(false);
  const slow = useLasting(SLOW_MS, asking);
  const goOn = () => {
    setAsking(true);
    return onNext().finally(() => setAsking(false));
  };
  return (
    <Form class="stack tight" onSubmit={goOn}>
      {slow && (
        <div role="alert">
          <Notice>{t.waiting}</Notice>
        </div>
      )}
      <Button type="submit" kind="primary" class="large">
        {children}
      </Button>
    </Form>
  );
}
