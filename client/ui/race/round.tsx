import { raceWords as t } from '../../i18n/race.ts';
import { Icon } from '../kit/controls.tsx';
import { icons } from '../kit/icons.ts';
import { Dock } from '../puzzles/dock.tsx';
import { gameOf } from '../puzzles/games.ts';
import { projecting } from '../room/mode.ts';
import { answerTo, cellsOf, type OpenRace } from './answer.ts';
import { Arena, plays, type RaceProps } from './arena.tsx';
import { Standings } from './standings.tsx';

/** A round while it runs. Whoever does not play sees the puzzle and no answer. */
export function Round({ room, race }: RaceProps<OpenRace>) {
  const answer = plays(room, race) ? answerTo(room, race) : null;
  const open = answer && !answer.sent.value && !race.mine?.submitted ? answer : null;
  const cells = answer && cellsOf(answer, race);
  const game = gameOf(race.mode);
  return (
    <game.Play question={race.question} maze={race.maze} task={game.task(race)} cells={cells} open={open}>
      {(board, progress) => (
        <Arena
          room={room}
          race={race}
          side={
            <>
              {race.round > 0 && <Standings room={room} race={race} most={projecting.value ? 3 : 5} />}
              {open ? <Dock answer={open} progress={progress} /> : <Waiting room={room} race={race} />}
            </>
          }
        >
          {board}
        </Arena>
      )}
    </game.Play>
  );
}

/** Shown to someone who has answered or does not play: how many have answered. */
function Waiting({ room, race }: RaceProps) {
  const stored = race.mine?.submitted;
  const own = stored ? t.submitted : room.status === 'live' ? t.sending : t.sendsLater;
  return (
    <div class="answering">
      {plays(room, race) ? (
        <p class={`progress ${stored ? 'stored' : ''}`} role="status">
          {stored && <Icon path={icons.check} />}
          {own}
        </p>
      ) : (
        !projecting.value && <p class="progress">{room.me.role === 'host' ? t.presenting : t.watching}</p>
      )}
      <p class="answered">
        <strong>
          {race.answered} / {race.seated}
        </strong>{' '}
        {t.answered}
      </p>
    </div>
  );
}
