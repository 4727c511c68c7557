import { roomWords as t } from '../../i18n/room.ts';
import { Button } from '../kit/controls.tsx';
import { openDialog } from '../kit/dialog.tsx';
import { dialogOnDemand } from '../kit/on-demand.tsx';
import { StandingNotice } from '../kit/toasts.tsx';

const SwitchPerson = dialogOnDemand(async () => (await import('./switch-person.tsx')).SwitchPerson);
export const AskCode = dialogOnDemand(async () => (await import('./code-form.tsx')).AskCode);

export const askWho = (name: string): void => openDialog(<SwitchPerson name={name} />);

/** Says at the foot of the screen whose work this is. */
export function NotYou({ name }: { name: string }) {
  return (
    <StandingNotice>
      <span class="not-you row">
        <strong class="clip" translate={false}>
          {name}
        </strong>
        <Button kind="quiet" class="reminder" onClick={() => askWho(name)}>
          {t.notYou}
        </Button>
      </span>
    </StandingNotice>
  );
}
