import { useState } from 'preact/hooks';
import { limits } from '../../../shared/limits.ts';
import { difficulties } from '../../../shared/puzzles/options.ts';
import { makerWords as t } from '../../i18n/challenge.ts';
import { lobbyWords } from '../../i18n/race-lobby.ts';
import type { RaceSettings, Room } from '../../sdk/index.ts';
import { Field, Segments, Select, Switch } from '../kit/controls.tsx';
import { Confirm, openDialog } from '../kit/dialog.tsx';
import { chosen, mazeOptions, modeNames, modes, ROUNDS, SECONDS } from '../race/start.tsx';
import { useRoom } from '../room/use-room.ts';
import { SendChallenge } from './send.tsx';

/** The field `closesAt`, in this device's time zone. */
export function ClosingField() {
  return (
    <Field label={t.closesAt}>
      <input class="input" type="datetime-local" name="closesAt" />
    </Field>
  );
}

export const closingFrom = ({ closesAt }: Record<string, string>) => (closesAt ? new Date(closesAt).getTime() : null);

interface MakeProps {
  room: Room;
  mazes?: RaceSettings['mazes'];
  seconds?: number | null;
  onMade?(): void;
}

export function MakeChallenge({ room, mazes: first = 'generated', seconds: clock = null, onMade }: MakeProps) {
  const [settings, setSettings] = useState({
    ...chosen.value,
    mazes: first,
    seconds: clock,
    holdBack: false,
  });
  const isHost = useRoom(room, () => room.me.role === 'host');
  const choose = (changes: Partial<typeof settings>) => setSettings({ ...settings, ...changes });
  const { mazes, mode, rounds, seconds, difficulty, holdBack } = settings;
  const make = async (fields: Record<string, string>) => {
    const { link } = await room.createChallenge({ ...settings, title: fields.title, closesAt: closingFrom(fields) });
    onMade?.();
    openDialog(<SendChallenge link={() => link} />);
  };
  return (
    <Confirm title={t.make} submit={t.make} onSubmit={make}>
      <Field label={t.title}>
        <input
          class="input"
          name="title"
          autocomplete="off"
          maxLength={limits.nameLength}
          defaultValue={room.settings.name}
        />
      </Field>
      <div class="columns">
        <Select
          label={lobbyWords.mazes}
          value={mazes}
          options={mazeOptions(isHost)}
          onChange={(mazes) => choose({ mazes })}
        />
        <Select
          label={lobbyWords.seconds}
          value={seconds}
          options={SECONDS.map((time) => [time, lobbyWords.time(time)])}
          onChange={(seconds) => choose({ seconds })}
        />
      </div>
      {mazes !== 'set' && (
        <div class="columns">
          <Select
            label={lobbyWords.game}
            value={mode}
            options={modeNames.map((name) => [name, modes[name].words.name])}
            onChange={(mode) => choose({ mode })}
          />
          <Select
            label={lobbyWords.rounds}
            value={mazes === 'room' ? 1 : rounds}
            disabled={mazes === 'room'}
            options={ROUNDS.map((count) => [count, `${count}`])}
            onChange={(rounds) => choose({ rounds })}
          />
        </div>
      )}
      {mazes === 'generated' && (
        <Segments
          label={lobbyWords.difficulty}
          value={difficulty}
          options={difficulties.map((level) => [level, lobbyWords.difficulties[level]])}
          onChange={(difficulty) => choose({ difficulty })}
        />
      )}
      <ClosingField />
      <Switch
        label={t.holdBack}
        hint={t.holdBackHint}
        checked={holdBack}
        onChange={(holdBack) => choose({ holdBack })}
      />
    </Confirm>
  );
}
