import { Maze } from '../../../shared/maze/maze.ts';
import type { RatSolver } from '../../../shared/puzzles/options.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { BoardView } from '../kit/board-view.tsx';
import { useProgress } from '../kit/motion.ts';
import { projecting } from '../room/mode.ts';
import { Order, type RaceProps, taskOf, useArrival } from './arena.tsx';
import { useTimeLeft } from './clock.tsx';
import { GamePicture } from './game-picture.tsx';
import { GoOn, Steering } from './steering.tsx';
import { useSearch } from './use-search.ts';

export function Countdown({ room, race }: RaceProps) {
  const screen = useArrival('h2');
  const { solver } = race;
  return (
    <div ref={screen} class="countdown">
      {!projecting.value && <Steering room={room} race={race} />}
      <div class="countdown-task">
        <p class="eyebrow">{t.round(race.round + 1, race.settings.rounds)}</p>
        <h2 tabIndex={-1} aria-describedby="task">
          {t.games[race.mode]}
        </h2>
        <p id="task" class="task">
          {taskOf(race)}
        </p>
        {solver && <Order solver={solver} />}
      </div>
      {solver && race.example ? <Example solver={solver} /> : <GamePicture game={race.mode} />}
      <div class="countdown-go">
        <Count room={room} race={race} />
        {!projecting.value && <GoOn room={room} race={race} />}
      </div>
    </div>
  );
}

function Count({ room, race }: RaceProps) {
  const seconds = Math.max(1, useTimeLeft(room, race)?.seconds ?? 0);
  return (
    <span key={seconds} class="count" role="timer" aria-label={t.secondsLeft(seconds)}>
      {seconds}
    </span>
  );
}

/** `dfs` runs into the dead end at the top right, and `bfs` has two ways of one length round the block. */
const EXAMPLE = Maze.fromMatrix(
  [
    [0, 0, 0, 0, 0],
    [0, 1, 0, 1, 1],
    [0, 0, 0, 0, 0],
  ],
  { wall: 1 },
);
const EXAMPLE_MS = 4500;

function Example({ solver }: { solver: RatSolver }) {
  const search = useSearch(EXAMPLE, solver, useProgress(EXAMPLE_MS));
  return (
    <figure class="example">
      <div inert>
        <BoardView maze={EXAMPLE} path={search?.path} rat={search?.rat} underlays={search ? [search.marks] : []} />
      </div>
      <figcaption>{t.examples[solver]}</figcaption>
    </figure>
  );
}
