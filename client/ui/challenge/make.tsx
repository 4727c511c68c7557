import { useState } from 'preact/hooks';
import { limits } from '../../../shared/limits.ts';
import { makerWords as t } from '../../i18n/challenge.ts';
import { paragraph } from '../../i18n/language.ts';
import type { RaceSettings, Room } from '../../sdk/index.ts';
import { Input, Notice, Switch } from '../kit/controls.tsx';
import { Confirm, openDialog } from '../kit/dialog.tsx';
import { chosen } from '../play/settings.ts';
import { DifficultyField, GameField, MazesField, RoundsField, SecondsField } from '../play/settings-fields.tsx';
import { useRoom } from '../room/use-room.ts';
import { SendChallenge } from './send.tsx';

/** The field `closesAt`, in this device's time zone. */
export function ClosingField() {
  return <Input label={t.closesAt} type="datetime-local" name="closesAt" />;
}

export const closingFrom = ({ closesAt }: Record<string, string>) => (closesAt ? new Date(closesAt).getTime() : null);

interface MakeProps {
  room: Room;
  mazes?: RaceSettings['mazes'];
  seconds?: number | null;
  onMade?(): void;
}

/** The server turns off Show path when it holds back a challenge that has the room's maze. */
function PathHidden({ room }: { room: Room }) {
  const [showPath, locked] = useRoom(room, () => [room.settings.showPath, room.settings.locked]);
  const mayLock = !locked && !room.whyNot('setAccess');
  return showPath ? null : <Notice icon="eye">{paragraph([t.pathHidden, mayLock && t.lockToKeep])}</Notice>;
}

export function MakeChallenge({ room, mazes: first = 'generated', seconds: clock = null, onMade }: MakeProps) {
  const [settings, setSettings] = useState({
    ...chosen.value,
    mazes: first,
    seconds: clock,
    holdBack: false,
  });
  const isHost = useRoom(room, () => room.me.role === 'host');
  const [showedPath] = useState(room.settings.showPath);
  const choose = (changes: Partial<typeof settings>) => setSettings({ ...settings, ...changes });
  const { mazes, holdBack } = settings;
  const make = async (fields: Record<string, string>) => {
    const { link } = await room.createChallenge({ ...settings, title: fields.title, closesAt: closingFrom(fields) });
    onMade?.();
    openDialog(<SendChallenge link={() => link}>{holdBack && showedPath && <PathHidden room={room} />}</SendChallenge>);
  };
  return (
    <Confirm title={t.make} submit={t.make} onSubmit={make}>
      <Input label={t.title} name="title" maxLength={limits.nameLength} defaultValue={room.settings.name} />
      <div class="columns">
        <MazesField settings={settings} choose={choose} isHost={isHost} />
        <SecondsField settings={settings} choose={choose} />
      </div>
      {mazes !== 'set' && (
        <div class="columns">
          <GameField settings={settings} choose={choose} />
          <RoundsField settings={settings} choose={choose} />
        </div>
      )}
      {mazes === 'generated' && <DifficultyField settings={settings} choose={choose} />}
      <ClosingField />
      <Switch
        label={t.holdBack}
        hint={paragraph([t.holdBackHint, mazes === 'room' && showedPath && t.hidesPath])}
        checked={holdBack}
        onChange={(holdBack) => choose({ holdBack })}
      />
    </Confirm>
  );
}
