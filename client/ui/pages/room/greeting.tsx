// Asks a newcomer for their name, since a class's scores need real ones.
import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { limits } from '../../../../shared/limits.ts';
import { isRacing } from '../../../../shared/race/state.ts';
import { common } from '../../../i18n/common.ts';
import { roomWords as t } from '../../../i18n/room.ts';
import type { Room } from '../../../sdk/index.ts';
import { stored } from '../../../storage.ts';
import { renameMe } from '../../browser/memory.ts';
import { Button } from '../../kit/controls.tsx';
import { Confirm, dialog, openDialog } from '../../kit/dialog.tsx';
import { Form, NameField } from '../../kit/form.tsx';
import { toast } from '../../kit/toasts.tsx';
import { typedName } from '../../room/typed-name.ts';
import { useRoom } from '../../room/use-room.ts';

/** The room and the made-up name of someone who has been asked and has not answered. It lasts through a reload. */
const unanswered = stored('unansweredName', '');
const asKey = (room: Room) => `${room.id} ${room.me.name}`;
const isBusy = ({ race, settings }: Room) =>
  race !== null || settings.presenting !== null || settings.grouping !== null;
/** What they have typed, so that a race that closes the dialog loses none of it. */
const typed = signal('');

function keepTyped({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value;
}

/**
 * For someone whose name has just been made up. They are asked for theirs if they came by a join code, which means a
 * class, or into a race. Where a dialog would keep them from a race, a presentation or their group, `NameBar` asks.
 */
export function greet(room: Room, { byCode }: { byCode: boolean }): void {
  const racing = isRacing(room.race) && room.me.role === 'player';
  if (byCode || racing) unanswered.value = asKey(room);
  else toast(t.joinedAs(room.me.name));
  if (byCode && !isBusy(room)) openDialog(<AskName room={room} />);
}

async function answer(room: Room, name: string): Promise<void> {
  await renameMe(room, name);
  unanswered.value = '';
}

function AskName({ room }: { room: Room }) {
  return (
    <Confirm title={t.askName} submit={common.save} onSubmit={(fields) => answer(room, typedName(fields))}>
      <div onInput={keepTyped}>
        <NameField label={t.nameForScores} name={room.me.name} />
      </div>
    </Confirm>
  );
}

/** One line above a race, a presentation or a group's maze, which they can fill in whenever they have a moment. */
export function NameBar({ room }: { room: Room }) {
  const [key, busy] = useRoom(room, () => [asKey(room), isBusy(room)]);
  const shown = useRef(false);
  shown.current = unanswered.value === key && (shown.current || (busy && !dialog.value));
  if (!shown.current) return null;
  const decline = () => {
    unanswered.value = '';
  };
  return (
    <Form class="name-bar" onSubmit={(fields) => answer(room, typedName(fields))}>
      <input
        class="input"
        name="name"
        autocomplete="off"
        aria-label={t.askName}
        placeholder={t.askName}
        maxLength={limits.nameLength}
        value={typed.value}
        onInput={keepTyped}
      />
      <Button type="submit">{common.save}</Button>
      <Button kind="quiet" icon="close" label={common.close} onClick={decline} />
    </Form>
  );
}
