// The page's side of games whose answer is a traced path.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { pathCost } from '../../../shared/maze/cost.ts';
import { type Maze, OPEN } from '../../../shared/maze/maze.ts';
import { directionBetween, neighbours } from '../../../shared/maze/moves.ts';
import { walkPath } from '../../../shared/maze/walk.ts';
import type { Board, BoardState } from '../../board/board.ts';
import type { Layer } from '../../board/scene.ts';
import { number, paragraph } from '../../i18n/language.ts';
import { mazeWords } from '../../i18n/maze.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { BoardView } from '../kit/board-view.tsx';
import { stillness } from '../kit/motion.ts';
import type { PageGame, PlayProps, RevealProps } from './game.ts';
import { drawEnds, drawTrace } from './layers.ts';
import { countsSteps, lengthIn, zoomBar } from './measures.ts';
import { partingOf } from './parting.ts';
import { RevealBoard } from './reveal-board.tsx';
import { tracingTool } from './tools.ts';
import { isGoal, tipOf } from './trace.ts';

export const tracing = {
  blank: (maze) => [maze.indexOf(maze.start)],
  canSubmit: (maze, cells) => isGoal(maze, tipOf(cells)),
  Play: Tracing,
  Reveal: TracedReveal,
  shortfall({ maze }, own) {
    const parting = partingOf(maze, own);
    const faults = [
      !walkPath(maze, own).arrives && t.unfinished,
      parting && t.parted(parting.step, parting.extra, countsSteps(maze)),
    ];
    return paragraph(faults) || null;
  },
} satisfies Partial<PageGame>;

/** The reveal of a game in which any cheapest path is right. It marks where this person left the last of them. */
export function TracedReveal(props: RevealProps & { over?: Layer }) {
  const { maze, own } = props;
  const parting = useMemo(() => own && partingOf(maze, own), []);
  const answer = parting?.best ?? (own && isGoal(maze, tipOf(own)) ? own : undefined);
  return (
    <RevealBoard
      {...props}
      answer={answer}
      parting={parting ? { step: parting.step, note: `+${number(parting.extra)}` } : undefined}
    />
  );
}

/** What a game adds to the board. `maze` is drawn in place of the question's. */
interface Extras {
  maze: Maze;
  under: Layer;
  over: Layer;
  help: string;
}

export function Tracing({ maze, task, cells, open, children, extras }: PlayProps & { extras?: Extras }) {
  const [board, setBoard] = useState<Board>();
  const [bumped, setBumped] = useState(false);
  const shown = useRunningOn(cells);
  const place = cells && describeTip(maze, cells);
  const help = [task, t.tracingHelp, maze.moves === 8 && t.diagonalHelp, t.cheeseAt(maze.goals[0]), extras?.help];
  const length = cells && lengthIn(maze, pathCost(maze, cells));
  return children(
    <>
      <BoardView
        maze={extras?.maze ?? maze}
        underlays={[...(extras ? [extras.under] : []), ...(cells && cells.length > 1 ? [] : [drawEnds])]}
        overlays={shown ? [(scene) => drawTrace(scene, shown)] : []}
        labels={extras ? [extras.over] : []}
        rat={shown ? maze.cellAt(tipOf(shown)) : undefined}
        tool={open && board ? tracingTool(open, board, (moved) => setBumped(!moved)) : cells ? IDLE : undefined}
        help={paragraph(help)}
        bar={zoomBar(maze)}
        onBoard={(made) => void setBoard(made)}
      />
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {board && open && `${bumped ? t.blocked : ''} ${place} ${open.ready ? t.enterSubmits : ''}`}
      </p>
    </>,
    !length || cells.length === 1 ? howToBegin() : open?.ready ? t.arrived(length) : t.soFar(length),
  );
}

/** A tool with keys of its own keeps the board from showing its cursor when it takes the focus. */
const IDLE: BoardState['tool'] = { press: () => undefined, key: () => false };

/** Where the path ends and the ways on from there, for a screen reader. */
function describeTip(maze: Maze, path: number[]): string {
  const tip = tipOf(path);
  const ways = neighbours(maze, tip).map((cell) => {
    const way = t.directions[directionBetween(maze, tip, cell)];
    if (path.includes(cell)) return t.wayBack(way);
    return maze.cells[cell] > OPEN ? `${way} (${mazeWords.mud(maze.cells[cell])})` : way;
  });
  return t.tipAt(maze.cellAt(tip), ways);
}

/** The path, growing over a few frames, so that the eye can follow it along a corridor. */
function useRunningOn(path: number[] | null): number[] | null {
  const length = path?.length ?? 0;
  const [run, setRun] = useState(length);
  useLayoutEffect(() => {
    if (run >= length) return setRun(length);
    const frame = requestAnimationFrame(() => setRun(run + Math.ceil((length - run) / 6)));
    return () => cancelAnimationFrame(frame);
  }, [run, length]);
  return path && !stillness.matches && run + 1 < length ? path.slice(0, run + 1) : path;
}

const howToBegin = () => (matchMedia('(hover: none)').matches ? t.beginByTouch : t.begin);
