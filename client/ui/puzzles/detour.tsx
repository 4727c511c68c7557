import { useMemo, useState } from 'preact/hooks';
import type { Maze } from '../../../shared/maze/maze.ts';
import { withWalls } from '../../../shared/puzzles/detour.ts';
import type { Board } from '../../board/board.ts';
import type { Layer } from '../../board/scene.ts';
import type { Tool } from '../../board/tool.ts';
import { refusals } from '../../i18n/errors.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { detourWords as words } from '../../i18n/race-games.ts';
import { BoardView } from '../kit/board-view.tsx';
import type { Answer } from './answer.ts';
import type { PageGame, PlayProps } from './game.ts';
import { drawBricks, drawEnds, drawHalo } from './layers.ts';
import { lengthIn, zoomBar } from './measures.ts';
import { RevealBoard } from './reveal-board.tsx';
import { zoomInOn } from './tools.ts';

export const detour: PageGame<'detour'> = {
  words,
  picture: {
    walls: 'M10 10h.1M30 10h.1',
    path: 'M0 0v20h20V0h20v20',
    bricks: [
      [10, 0],
      [30, 20],
    ],
  },
  task: () => words.task,
  onPaper: ({ question }) => ({ task: words.onPaper(question.walls), marks: { blocks: true } }),
  blank: () => [],
  canSubmit: (_, walls) => walls.length > 0,
  Play,

  Reveal(props) {
    const { maze, own, reveal } = props;
    const path = useMemo(() => own && [...walled(maze, own).path], []);
    const over: Layer = (scene) => {
      for (const wall of reveal.runs.flatMap(({ walls }) => walls ?? [])) drawHalo(scene, wall, 'hover', 0.2, 0.6);
      for (const wall of reveal.walls ?? []) drawBricks(scene, wall, 'dropped');
      for (const wall of own ?? []) drawHalo(scene, wall, 'own-path', 0.5);
    };
    return <RevealBoard {...props} own={path} over={over} legend={{ bestWalls: reveal.walls, ownWalls: own }} />;
  },

  shortfall({ maze, reveal }, own) {
    const { cost } = walled(maze, own);
    return cost >= reveal.cost && reveal.walls ? null : t.yours(lengthIn(maze, cost));
  },
};

/** An answer's walls are always legal, since `toggleWall` checks each one. */
const walled = (maze: Maze, walls: number[]) => withWalls(maze, walls) as Exclude<ReturnType<typeof withWalls>, string>;

function Play({ question, maze: plain, task, cells, open, children }: PlayProps<'detour'>) {
  const [board, setBoard] = useState<Board>();
  const walls = cells ?? [];
  const before = useMemo(() => walled(plain, []), []);
  const { maze, path, cost } = useMemo(() => walled(plain, walls), [`${walls}`]);
  const bricks: Layer = (scene) => {
    for (const wall of walls) drawBricks(scene, wall, 'own-path');
  };
  const refusal = open?.refusal.value;
  const progress = words.progress(question.walls - walls.length, lengthIn(maze, cost), cost - before.cost);
  return children(
    <BoardView
      maze={maze}
      path={path}
      underlays={walls.length > 0 ? [] : [drawEnds]}
      overlays={[bricks]}
      tool={open && board ? wallTool(open, board, question.walls) : undefined}
      help={`${task} ${words.help}`}
      bar={zoomBar(maze)}
      onBoard={(made) => void setBoard(made)}
    />,
    refusal === 'too-many-walls' ? words.noWallsLeft : refusal ? refusals[refusal] : progress,
  );
}

function toggleWall(answer: Answer, cell: number, most: number): void {
  const walls = answer.cells.peek();
  const changed = walls.includes(cell) ? walls.filter((wall) => wall !== cell) : [...walls, cell];
  const around = withWalls(answer.maze, changed);
  if (around !== 'walls-illegal' && changed.length > most) answer.refusal.value = 'too-many-walls';
  else if (typeof around === 'string') answer.refusal.value = around;
  else answer.set(changed);
}

/** The wall goes where the finger lifts, so a press that missed can be slid to the right cell. */
function wallTool(answer: Answer, board: Board, most: number): Tool {
  return {
    cursor: () => 'pointer',
    press({ cell, keyboard }) {
      if (zoomInOn(board, cell) && !keyboard) return;
      let aim = cell;
      return {
        move(to) {
          aim = to;
        },
        end: () => toggleWall(answer, answer.maze.indexOf(aim), most),
        cancel() {},
      };
    },
  };
}
