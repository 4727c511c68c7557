import { useMemo } from 'preact/hooks';
import { unpackPath } from '../../../shared/encoding/packed-path.ts';
import { type Maze, OPEN } from '../../../shared/maze/maze.ts';
import { drawPath } from '../../board/path.ts';
import type { Layer } from '../../board/scene.ts';
import { rerouteWords as words } from '../../i18n/race-games.ts';
import { useProgress } from '../kit/motion.ts';
import type { PageGame, PlayProps } from './game.ts';
import { drawBricks, drawHalo } from './layers.ts';
import { TracedReveal, Tracing, tracing } from './tracing.tsx';

const DROP_MS = 1800;

export const reroute: PageGame<'reroute'> = {
  ...tracing,
  words,
  picture: { walls: 'M10 10h20', path: 'M0 0h40v20', old: 'M0 0v20h40', bricks: [[20, 20]] },
  task: () => words.task,
  onPaper({ question: { before, dropped }, maze }) {
    const given = Array.from(unpackPath(before, maze.cols), (cell) => maze.cellAt(cell));
    return { maze: opened(maze, dropped), task: words.onPaper, marks: { given, crosses: [maze.cellAt(dropped)] } };
  },
  Play,
  Reveal: (props) => <TracedReveal {...props} over={(scene) => drawBricks(scene, props.question.dropped, 'dropped')} />,
};

/** The maze as it was before the wall dropped. */
function opened(maze: Maze, dropped: number): Maze {
  const earlier = maze.clone();
  earlier.cells[dropped] = OPEN;
  return earlier;
}

/** Shows the old path, drops the wall on it, and turns it to dots. */
function Play(props: PlayProps<'reroute'>) {
  const {
    maze,
    question: { before, dropped },
  } = props;
  const progress = useProgress(DROP_MS);
  const unblocked = useMemo(() => opened(maze, dropped), []);
  const [falling, landed] = [(progress - 0.35) / 0.35, (progress - 0.7) / 0.3];
  const under: Layer = (scene) => drawPath(scene, unpackPath(before, maze.cols), { dashed: landed > 0 });
  const over: Layer = (scene) => {
    if (falling > 0) drawBricks(scene, dropped, 'dropped', Math.max(0, 1 - falling ** 2));
    if (landed > 0 && progress < 1) drawHalo(scene, dropped, 'dropped', 0.7 + 2 * landed, 1 - landed);
  };
  const help = words.droppedAt(maze.cellAt(dropped));
  return <Tracing {...props} extras={{ maze: landed > 0 ? maze : unblocked, under, over, help }} />;
}
