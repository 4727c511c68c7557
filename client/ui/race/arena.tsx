import type { ComponentChildren } from 'preact';
import { raceWords as t } from '../../i18n/race.ts';
import type { Race, Room } from '../../sdk/index.ts';
import { useArrival } from '../kit/arrival.ts';
import { Clock } from '../play/clock.tsx';
import { gameOf } from '../puzzles/games.ts';
import { projecting } from '../room/mode.ts';
import { Controls } from './steering.tsx';

export interface RaceProps<Shown = Race> {
  room: Room;
  race: Shown;
}

/** Whether this screen takes an answer and shows it. A projector never does. */
export function plays(room: Room, { settings }: Race): boolean {
  return !projecting.value && (room.me.role === 'player' || (room.me.role === 'host' && settings.hostPlays));
}

/** Whether this screen's person drew the round's maze, and so watches it. */
export const drew = (room: Room, race: Race) =>
  plays(room, race) && Boolean(race.question?.authors?.includes(room.me.id));

export const contenders = ({ standings, question }: Race) =>
  standings.filter(({ person }) => !question?.authors?.includes(person));

interface ArenaProps extends RaceProps {
  /** Under the task on a wide screen, and under the thumb on a phone. */
  side: ComponentChildren;
  children: ComponentChildren;
}

/** The layout of a round and of its reveal. */
export function Arena({ room, race, side, children }: ArenaProps) {
  const game = gameOf(race.mode);
  const running = race.phase === 'running';
  const screen = useArrival('.verdict', running && plays(room, race) ? 'canvas' : 'h2');
  return (
    <div ref={screen} class={`arena ${race.phase}`}>
      <div class="arena-head">
        <div class="row">
          <div class="grow">
            <p class="eyebrow">
              {t.round(race.round + 1, race.settings.rounds)}
              {race.question?.title && ` · ${race.question.title}`}
            </p>
            <h2 tabIndex={-1}>{game.words.name}</h2>
          </div>
          {!projecting.value && <Controls room={room} race={race} />}
        </div>
        {running && <p class="task">{game.task(race)}</p>}
        {game.Hint && <game.Hint intro={race} maze={race.maze} terse={projecting.value} />}
        <Clock room={room} race={race} />
      </div>
      <div class="arena-stage">{children}</div>
      <div class="arena-side">{side}</div>
    </div>
  );
}
