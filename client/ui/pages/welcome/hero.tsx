import { useLayoutEffect, useRef } from 'preact/hooks';
import { Maze, OPEN, WALL } from '../../../../shared/maze/maze.ts';
import { madeUpName } from '../../../../shared/play/made-up-names.ts';
import { Board } from '../../../board/board.ts';
import { drawCursor } from '../../../board/markers.ts';
import type { Layer } from '../../../board/scene.ts';
import { language } from '../../../i18n/language.ts';
import { startWords as t } from '../../../i18n/start.ts';
import { colourOf } from '../../kit/avatar.tsx';
import { stillness } from '../../kit/motion.ts';

const PLAN = ['..#......', '#.#.###.#', '..#...#..', '.####.##.', '......#..', '#.#.###.#', '..#...#..'];
const MOVES = 'RDDLDDRRRRRUULLUURRRRDDRDDLDDR';
const RUN_MS = 1400;

const values = [...PLAN.join('')].map((mark) => (mark === '#' ? WALL : OPEN));
const maze = new Maze(PLAN.length, PLAN[0].length, { cells: Uint8Array.from(values) });
const offsets: Record<string, number> = { U: -maze.cols, D: maze.cols, L: -1, R: 1 };
const path = [0];
for (const move of MOVES) path.push(path[path.length - 1] + offsets[move]);

const friends: Layer = (scene) => {
  const named = (share: number) => madeUpName(language.value, () => share);
  drawCursor(scene, [1.5, 5.4], colourOf(0), named(0));
  drawCursor(scene, [5.5, 2.5], colourOf(2), named(0.45));
};

/** A small maze in which the path finds its way once, and then rests. */
export function Hero() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const board = new Board(canvas.current as HTMLCanvasElement, { maze, labels: [friends] });
    const began = stillness.matches ? -RUN_MS : performance.now();
    const stop = board.on('render', () => {
      const done = (performance.now() - began) / RUN_MS;
      board.set({ path: path.slice(0, Math.ceil(done * path.length)) });
      if (done >= 1) stop();
    });
    return () => board.destroy();
  }, []);
  return (
    <div class="hero" role="img" aria-label={t.picture}>
      <canvas ref={canvas} />
    </div>
  );
}
