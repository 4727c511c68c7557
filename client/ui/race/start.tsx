// The settings of the next race, and the button that starts it.
import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { difficulties, mazeSources, ratSolvers } from '../../../shared/puzzles/options.ts';
import { refusals } from '../../i18n/errors.ts';
import { mixedWords } from '../../i18n/race-games.ts';
import { lobbyWords as t } from '../../i18n/race-lobby.ts';
import type { RaceOptions, RaceSettings, Room } from '../../sdk/index.ts';
import { stored } from '../../storage.ts';
import { Button, Notice, Segments, Select, Switch } from '../kit/controls.tsx';
import { Form } from '../kit/form.tsx';
import { icons } from '../kit/icons.ts';
import { routeOf } from '../opening/route.ts';
import { games } from '../puzzles/games.ts';
import { projecting } from '../room/mode.ts';
import { useRoom } from '../room/use-room.ts';

/** What the `mode` setting offers. */
export const modes = {
  mixed: { words: mixedWords, picture: { walls: 'M10 0v10M30 10v10', path: 'M0 0v20h20V0h20v20' } },
  ...games,
};
export const modeNames = Object.keys(modes) as RaceSettings['mode'][];
export const ROUNDS = [1, 2, 3, 4, 5, 8, 10, 15, 20];
export const SECONDS = [15, 20, 30, 45, 60, 90, 120, 300, null];

const DEFAULTS: RaceSettings = {
  mode: 'mixed',
  rounds: 5,
  seconds: 45,
  mazes: 'generated',
  difficulty: 'medium',
  hostPlays: true,
};

/** What this browser chose last, in any room. */
const changed = stored<Partial<RaceSettings>>('raceSettings', {});

/** A stored value that this version does not offer gives way to the default. */
export const chosen = computed((): RaceSettings => {
  const offered: Record<string, readonly unknown[]> = {
    mode: modeNames,
    rounds: ROUNDS,
    seconds: SECONDS,
    mazes: mazeSources,
    difficulty: difficulties,
    solver: ratSolvers,
    hostPlays: [true, false],
  };
  const valid = Object.entries(changed.value).filter(([setting, value]) => offered[setting]?.includes(value));
  return { ...DEFAULTS, ...Object.fromEntries(valid) };
});

/** The room in which the set was chosen last. Another room's set may be empty. */
const setChosenIn = stored('raceSetRoom', '');

export function choose(changes: Partial<RaceSettings>): void {
  if (changes.mazes === 'set') setChosenIn.value = routeOf(location).room ?? '';
  changed.value = { ...changed.value, ...changes };
}

/** Everyone has seen the answer on the maze as drawn, so its rematch is a remix. */
export function rematchOf(settings: RaceSettings): RaceSettings {
  return settings.mazes === 'room' ? { ...settings, mazes: 'remix', rounds: chosen.value.rounds } : settings;
}

/** Only a host may race on the set. */
function allowedIn<Settings extends RaceOptions>(room: Room, settings: Settings): Settings {
  return settings.mazes === 'set' && room.me.role !== 'host' ? { ...settings, mazes: 'generated' } : settings;
}

/** The settings that this room's next race starts with. */
export function chosenFor(room: Room): RaceSettings {
  const isOthersSet = chosen.value.mazes === 'set' && setChosenIn.value !== room.id;
  return allowedIn(room, isOthersSet ? { ...chosen.value, mazes: 'generated' } : chosen.value);
}

export function summaryOf({ mode, rounds, seconds, mazes, difficulty }: RaceSettings): string {
  if (mazes === 'set') return `${t.mazeKinds.set} · ${t.time(seconds)}`;
  const where = mazes === 'generated' ? t.difficulties[difficulty] : t.mazeKinds[mazes];
  return [modes[mode].words.name, t.roundCount(mazes === 'room' ? 1 : rounds), t.time(seconds), where].join(' · ');
}

interface StartProps {
  room: Room;
  settings: RaceOptions;
  kind?: 'primary' | 'plain';
  icon?: string;
  children: ComponentChildren;
}

/** If the race is refused, the reason stays under the button until the settings change. */
export function Start({ room, settings, kind = 'primary', icon = icons.flag, children }: StartProps) {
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
  if (why === 'groups-running')
    return <Notice icon={icons.pen}>{role === 'host' ? t.callBackFirst : t.inGroups}</Notice>;
  if (why === 'locked') return <Notice icon={icons.lock}>{t.hostStarts(refusals.locked)}</Notice>;
  return <Notice icon={icons.eye}>{t.watcher}</Notice>;
}

export function SettingsFields({ room }: { room: Room }) {
  const { mode, rounds, seconds, mazes, difficulty, hostPlays } = chosenFor(room);
  const isHost = useRoom(room, () => room.me.role === 'host');
  // A set has its own rounds, games and sizes.
  const onSet = mazes === 'set';
  return (
    <>
      <Select label={t.mazes} value={mazes} options={mazeOptions(isHost)} onChange={(mazes) => choose({ mazes })} />
      <div class={onSet ? undefined : 'columns'}>
        {!onSet && (
          <Select
            label={t.rounds}
            value={mazes === 'room' ? 1 : rounds}
            disabled={mazes === 'room'}
            options={ROUNDS.map((count) => [count, `${count}`])}
            onChange={(rounds) => choose({ rounds })}
          />
        )}
        <Select
          label={t.seconds}
          value={seconds}
          options={SECONDS.map((time) => [time, t.time(time)])}
          onChange={(seconds) => choose({ seconds })}
        />
      </div>
      {!onSet && (
        <Segments
          label={t.difficulty}
          value={difficulty}
          options={difficulties.map((level) => [level, t.difficulties[level]])}
          onChange={(difficulty) => choose({ difficulty })}
        />
      )}
      {Object.entries(games).map(
        ([name, { Settings }]) =>
          Settings &&
          !onSet &&
          (mode === name || mode === 'mixed') && <Settings key={name} settings={chosen.value} choose={choose} />,
      )}
      {isHost && !projecting.value && (
        <Switch
          label={t.hostPlays}
          hint={t.hostPlaysHint}
          checked={hostPlays}
          onChange={(hostPlays) => choose({ hostPlays })}
        />
      )}
    </>
  );
}

/** Where mazes can come from. Only hosts may use the set. */
export function mazeOptions(isHost: boolean) {
  return mazeSources.filter((kind) => isHost || kind !== 'set').map((kind) => [kind, t.mazeKinds[kind]] as const);
}
