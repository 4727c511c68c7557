import { raceWords as t } from '../../i18n/race.ts';
import { Button, Icon } from '../kit/controls.tsx';
import type { Answer } from './answer.ts';

/** An answer's progress, with Submit and Clear. */
export function Dock({ answer, progress }: { answer: Answer; progress: string }) {
  const refusal = answer.refusal.value;
  return (
    <div class="answering">
      <p class={`progress row ${refusal ? 'refused' : ''}`} role={answer.blank.length === 0 ? 'status' : undefined}>
        {refusal && <Icon name="alert" />}
        {progress}
      </p>
      <div class="row">
        <Button kind="primary" class="large grow" icon="check" disabled={!answer.ready} onClick={() => answer.submit()}>
          {t.submit}
        </Button>
        <Button
          class="large"
          icon="again"
          label={t.clear}
          disabled={answer.cells.value.length === answer.blank.length}
          onClick={() => answer.set(answer.blank)}
        />
      </div>
    </div>
  );
}
