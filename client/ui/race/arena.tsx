import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { directionNames } from '../../../shared/maze/moves.ts';
import type { RatSolver } from '../../../shared/puzzles/options.ts';
import { solverFacts } from '../../../shared/solvers/names.ts';
import { directionsIn } from '../../../shared/solvers/order.ts';
import { raceWords as t } from '../../i18n/race.ts';
import type { Race, Room } from '../../sdk/index.ts';
import { Icon } from '../kit/controls.tsx';
import { icons } from '../kit/icons.ts';
import { projecting } from '../room/mode.ts';
import { Clock } from './clock.tsx';
import { Steering } from './steering.tsx';

export interface RaceProps<Shown = Race> {
  room: Room;
  race: Shown;
}

/** Whether this screen takes an answer and shows it. A projector never does. */
export function plays(room: Room, { settings }: Race): boolean {
  return !projecting.value && (room.me.role === 'player' || (room.me.role === 'host' && settings.hostPlays));
}

export const taskOf = ({ mode, solver }: Race): string =>
  mode === 'rat' ? t.ratTasks[solver as RatSolver] : t.tasks[mode];

/** Each screen of a race takes the focus as it comes, to the first of these in it, so keys work and its news is read. */
export function useArrival(...selectors: string[]) {
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const found = selectors.map((selector) => screen.current?.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }, []);
  return screen;
}

interface ArenaProps extends RaceProps {
  /** Under the task on a wide screen, and under the thumb on a phone. */
  side: ComponentChildren;
  children: ComponentChildren;
}

/** The layout of a round and of its reveal. */
export function Arena({ room, race, side, children }: ArenaProps) {
  const running = race.phase === 'running';
  const screen = useArrival('.verdict', running && plays(room, race) ? 'canvas' : 'h2');
  return (
    <div ref={screen} class={`arena ${race.phase}`}>
      <div class="arena-head">
        <div class="row">
          <div class="grow">
            <p class="eyebrow">{t.round(race.round + 1, race.settings.rounds)}</p>
            <h2 tabIndex={-1}>{t.games[race.mode]}</h2>
          </div>
          {!projecting.value && <Steering room={room} race={race} />}
        </div>
        {running && <p class="task">{taskOf(race)}</p>}
        {race.solver && <Order solver={race.solver} diagonals={race.maze?.moves === 8} terse={projecting.value} />}
        <Clock room={room} race={race} />
      </div>
      <div class="arena-stage">{children}</div>
      <div class="arena-side">{side}</div>
    </div>
  );
}

/** The order in which the solver tries the directions. `terse` shows the arrows without their words. */
export function Order({ solver, diagonals, terse }: { solver: RatSolver; diagonals?: boolean; terse?: boolean }) {
  const directions = directionsIn(solverFacts[solver].defaultOrder as string).slice(0, diagonals ? 8 : 4);
  return (
    <ol class="order" aria-label={t.order}>
      {directions.map((direction, turn) => (
        <li key={direction} data-direction={directionNames[direction]}>
          <small aria-hidden="true">{turn + 1}</small>
          <Icon path={icons.right} />
          <span class={diagonals || terse ? 'unseen' : ''}>{t.directions[direction]}</span>
        </li>
      ))}
    </ol>
  );
}
