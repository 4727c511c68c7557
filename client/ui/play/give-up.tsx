import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { raceWords as t } from '../../i18n/race.ts';
import { Button } from '../kit/controls.tsx';
import { Confirm, closeDialog, dialog, openDialog } from '../kit/dialog.tsx';

/** It asks first, and takes the question away if the puzzle ends meanwhile. */
export function GiveUp({ heldBack, onGiveUp }: { heldBack?: boolean; onGiveUp(): void }) {
  const question = useRef<VNode>(undefined);
  useLayoutEffect(() => () => void (dialog.peek() === question.current && closeDialog()), []);
  const ask = () => {
    question.current = (
      <Confirm title={t.giveUpTitle} submit={t.giveUpNow} danger onSubmit={onGiveUp}>
        <p>{t.giveUpNote}</p>
      </Confirm>
    );
    openDialog(question.current);
  };
  return (
    <Button kind="quiet" class="give-up" onClick={ask}>
      {heldBack ? t.giveUpUnseen : t.giveUp}
    </Button>
  );
}
