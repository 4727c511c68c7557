// The button that starts a race.

import type { ComponentChildren } from 'preact';
import { refusals } from '../../i18n/errors.ts';
import { lobbyWords as t } from '../../i18n/race-lobby.ts';
import type { RaceOptions, Room } from '../../sdk/index.ts';
import { Button, Notice } from '../kit/controls.tsx';
import { Form } from '../kit/form.tsx';
import type { IconName } from '../kit/icons.ts';
import { projecting } from '../room/mode.ts';
import { useRoom } from '../room/use-room.ts';
import { allowedIn } from './settings.ts';

interface StartProps {
  room: Room;
  settings: RaceOptions;
  kind?: 'primary' | 'plain';
  icon?: IconName;
  children: ComponentChildren;
}

/** If the race is refused, the reason stays under the button until the settings change. */
export function Start({ room, settings, kind = 'primary', icon = 'flag', children }: StartProps) {
  const start = () => room.startRace({ ...allowedIn(room, settings), ...(projecting.value && { hostPlays: false }) });
  return (
    <Form key={JSON.stringify(settings)} class="start stack tight" onSubmit={start}>
      <Button type="submit" kind={kind} class="large" icon={icon}>
        {children}
      </Button>
    </Form>
  );
}

/** Shown in place of `Start` to someone who may not start a race. */
export function WhyNoStart({ room }: { room: Room }) {
  const [why, role] = useRoom(room, () => [room.whyNot('startRace'), room.me.role]);
  if (why === 'groups-running') return <Notice icon="pen">{role === 'host' ? t.callBackFirst : t.inGroups}</Notice>;
  if (why === 'locked') return <Notice icon="lock">{t.hostStarts(refusals.locked)}</Notice>;
  return <Notice icon="eye">{t.watcher}</Notice>;
}
