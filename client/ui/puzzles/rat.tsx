import { useMemo, useState } from 'preact/hooks';
import { unpackPath } from '../../../shared/encoding/packed-path.ts';
import { Maze } from '../../../shared/maze/maze.ts';
import { type RatSolver, ratSolvers } from '../../../shared/puzzles/options.ts';
import { solverFacts } from '../../../shared/solvers/names.ts';
import { directionsIn } from '../../../shared/solvers/order.ts';
import { CellImage } from '../../board/cell-image.ts';
import type { Layer } from '../../board/scene.ts';
import { paragraph } from '../../i18n/language.ts';
import { solverTitles } from '../../i18n/maze.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { ratWords as words } from '../../i18n/race-games.ts';
import { BoardView } from '../kit/board-view.tsx';
import { Button, Icon, Select } from '../kit/controls.tsx';
import { stillness, useProgress } from '../kit/motion.ts';
import { Run } from '../player/run.ts';
import { drawSearch } from '../player/search-layers.ts';
import type { PageGame, RevealProps } from './game.ts';
import { OrderField } from './order-field.tsx';
import { RevealBoard } from './reveal-board.tsx';
import { isGoal, tipOf } from './trace.ts';
import { tracing } from './tracing.tsx';

/** By direction, clockwise from right. */
const ARROW_DEGREES = [270, 90, 180, 0, 225, 315, 135, 45];
const SEARCH_MS = 4000;
const EXAMPLE_MS = 4500;

/** `dfs` runs into the dead end at the top right, and `bfs` has two ways of one length round the block. */
const EXAMPLE = Maze.fromMatrix(
  [
    [0, 0, 0, 0, 0],
    [0, 1, 0, 1, 1],
    [0, 0, 0, 0, 0],
  ],
  { wall: 1 },
);

type Asked = { solver: RatSolver; order?: string };

const orderOf = ({ solver, order }: Asked, maze?: Maze | null) =>
  directionsIn(order ?? (solverFacts[solver].defaultOrder as string)).slice(0, maze?.moves ?? 4);

export const rat: PageGame<'rat'> = {
  ...tracing,
  words,
  picture: { walls: 'M10 10h.1M30 10h10', path: 'M0 0h20v20h20', old: 'M24 0h10', cross: 'm38-2 4 4m0-4-4 4' },
  task: ({ solver }) => words.tasks[solver],

  onPaper({ question, maze }) {
    const order = orderOf(question, maze).map((direction) => t.directions[direction]);
    return { task: paragraph([words.tasks[question.solver], words.orderIs(order)]) };
  },

  shortfall(props, own) {
    const step = firstWrongStep(props);
    return step > 0 ? words.leftAt(step) : isGoal(props.maze, tipOf(own)) ? null : t.unfinished;
  },

  Reveal(props) {
    const { maze, question } = props;
    const [take, setTake] = useState(0);
    const search = useSearch(maze, question, useProgress(take > 0 ? SEARCH_MS : 0, take));
    const step = firstWrongStep(props);
    const dfs = question.solver === 'dfs';
    return (
      <RevealBoard
        {...props}
        replay={search.done ? undefined : search}
        // The cells that bfs visited cover the maze, so they show only in the replay, or where there can be none.
        under={dfs || !search.done || stillness.matches ? search.layer : undefined}
        parting={step > 0 ? { step, note: words.step(step) } : undefined}
        legend={{ deadEnd: dfs }}
      >
        {!stillness.matches && (
          <Button kind="quiet" icon="again" label={words.replay} onClick={() => setTake(take + 1)}>
            <span class="replay-caption">{words.replay}</span>
          </Button>
        )}
      </RevealBoard>
    );
  },

  /** The order in which the solver tries the directions. */
  Hint({ intro, maze, terse }) {
    const diagonals = maze?.moves === 8;
    const directions = orderOf(intro, maze);
    return (
      <ol class="order" aria-label={words.order}>
        {directions.map((direction, turn) => (
          <li key={direction} style={{ '--turn': `${ARROW_DEGREES[direction]}deg` }}>
            <small aria-hidden="true">{turn + 1}</small>
            <Icon name="right" />
            <span class={diagonals || terse ? 'unseen' : ''}>{t.directions[direction]}</span>
          </li>
        ))}
      </ol>
    );
  },

  Example({ intro }) {
    const search = useSearch(EXAMPLE, intro, useProgress(EXAMPLE_MS));
    return (
      <figure class="example">
        <div inert>
          <BoardView maze={EXAMPLE} path={search.path} rat={search.rat} underlays={[search.layer]} />
        </div>
        <figcaption>{words.examples[intro.solver]}</figcaption>
      </figure>
    );
  },

  Settings: ({ settings, choose }) => (
    <div class="columns">
      <Select
        label={words.solver}
        value={settings.solver}
        options={[undefined, ...ratSolvers].map((one) => [one, one ? solverTitles[one] : words.inTurn])}
        onChange={(solver) => choose({ solver })}
      />
      <OrderField order={settings.order} onChange={(order) => choose({ order })} />
    </div>
  ),
};

/** Where this person's path first differs from the solver's, or -1. */
function firstWrongStep({ maze, reveal, own }: RevealProps): number {
  const right = unpackPath(reveal.answer, maze.cols);
  return own?.findIndex((cell, step) => cell !== right[step]) ?? -1;
}

/** A solver's search as Learn draws it, at `progress` from 0 to 1. The last fifth traces the path back. */
function useSearch(maze: Maze, { solver, order }: Asked, progress: number) {
  const { run, image } = useMemo(
    () => ({ run: new Run(maze, solver, order ?? null), image: new CellImage() }),
    [maze, solver, order],
  );
  const { searchLength, length } = run.trace;
  const retracing = Math.max(0, progress * 5 - 4);
  const position = Math.round(Math.min(1, progress * 1.25) * searchLength + retracing * (length - searchLength));
  if (position !== run.replay.position) {
    run.replay.seek(position);
    image.changed();
  }
  const layer: Layer = (scene) => drawSearch(scene, run.replay, image);
  return { layer, done: progress === 1, path: run.retraced, rat: progress < 1 ? maze.cellAt(run.rat) : undefined };
}
