import { raceWords as t } from '../../i18n/race.ts';
import type { Race } from '../../sdk/index.ts';
import { Icon } from '../kit/controls.tsx';
import { RoundScreen } from '../play/round.tsx';
import { useSound } from '../puzzles/sound.tsx';
import { projecting } from '../room/mode.ts';
import { useRoom } from '../room/use-room.ts';
import { answerTo, cellsOf, type OpenRace } from './answer.ts';
import { NameList } from './name-list.tsx';
import { contenders, drew, plays, type RaceProps, screenOf } from './screen.tsx';
import { rivalName } from './standings.tsx';
import { GoOn } from './steering.tsx';

/** A round while it runs. Whoever does not play sees the puzzle and no answer. */
export function Round({ room, race }: RaceProps<OpenRace>) {
  const answer = plays(room, race) && !drew(room, race) ? answerTo(room, race) : null;
  const open = answer && !answer.sent.value && !race.mine?.submitted ? answer : null;
  const cells = answer && cellsOf(answer, race);
  useSound('go');
  return (
    <RoundScreen {...screenOf({ room, race })} cells={cells} open={open} waiting={<Waiting room={room} race={race} />}>
      {race.waiting ? <CutOff room={room} race={race} /> : <Field race={race} />}
    </RoundScreen>
  );
}

/** Shown to someone who has answered or does not play. */
function Waiting({ room, race }: RaceProps) {
  const [status, role] = useRoom(room, () => [room.status, room.me.role]);
  if (projecting.value) return null;
  const stored = race.mine?.submitted;
  const own = stored ? t.submitted : status === 'live' ? t.sending : t.sendsLater;
  return (
    <div class="answering waits">
      {drew(room, race) ? (
        <p class="progress row">{t.ownMaze}</p>
      ) : plays(room, race) ? (
        <p class={`progress row ${stored ? 'stored' : ''}`} role="status">
          {stored && <Icon name="check" />}
          {own}
        </p>
      ) : (
        <p class="progress row">{role === 'host' ? t.presenting : t.watching}</p>
      )}
    </div>
  );
}

function CutOff({ room, race }: RaceProps) {
  return (
    <div class="field-of-rats fill cut-off">
      <div role="alert">
        <p class="cut-off-title">{t.cutOff}</p>
        <p class="cut-off-note">{t.cutOffNote}</p>
      </div>
      {!projecting.value && <GoOn room={room} race={race} />}
    </div>
  );
}

/** Who has answered, and how much the others have drawn. For a lone racer, who they are up against. */
function Field({ race }: { race: Race }) {
  if (race.rivals.length > 0 && !projecting.value) {
    return <p class="field-of-rats fill against">{t.against(race.rivals.map(({ person }) => rivalName(person)))}</p>;
  }
  const lanes = race.lanes.sort((a, b) => a.person - b.person);
  return (
    <div class="field-of-rats fill">
      <p class="answered">
        <strong>
          {race.answered} / {race.seated}
        </strong>{' '}
        {t.answered}
      </p>
      <NameList label={t.racers} people={lanes} total={contenders(race).length} />
    </div>
  );
}
