import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { unpackPath } from '../../../shared/encoding/packed-path.ts';
import type { Cell } from '../../../shared/maze/maze.ts';
import { drawPath, type Path } from '../../board/path.ts';
import type { Layer } from '../../board/scene.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { BoardView } from '../kit/board-view.tsx';
import { useProgress } from '../kit/motion.ts';
import type { RevealProps } from './game.ts';
import { drawHeat } from './layers.ts';
import { zoomBar } from './measures.ts';

const PATH_MS = 900;

/** What a game adds to the board. */
interface Extras {
  /** Shown in place of the answer's path. Until it is `done`, it hides the heat map. */
  search?: { layer?: Layer; path: Path | null; rat?: Cell; done: boolean };
  over?: Layer;
  label?: Layer;
  legend?: { [Symbol in keyof typeof t.legend]?: unknown };
  children?: ComponentChildren;
}

/** The right path, this person's path in `own`, and a heat map of everyone's answers. */
export function RevealBoard(props: RevealProps & Extras) {
  const { maze, reveal, own, players, search, over, label, children } = props;
  const right = useMemo(() => unpackPath(reveal.answer, maze.cols), []);
  const progress = useProgress(PATH_MS);
  const path = search ? search.path : right.subarray(0, Math.ceil(progress * right.length));
  const floor: Layer = (scene) => {
    search?.layer?.(scene);
    if (players > 1 && (!search || search.done)) drawHeat(scene, reveal.heat, players);
  };
  const answers: Layer = (scene) => {
    if (path) drawPath(scene, path, { offset: own ? -0.14 : 0, width: 0.26 });
    if (own) drawPath(scene, own, { colour: scene.palette.colour('own-path'), dashed: true, offset: 0.18 });
    over?.(scene);
  };
  const legend = { answer: true, own, ...props.legend, heat: players > 1 };
  return (
    <>
      <BoardView
        maze={maze}
        rat={search?.rat}
        underlays={[floor]}
        overlays={[answers]}
        labels={label ? [label] : []}
        bar={zoomBar(maze)}
      />
      <div class="reveal-key row">
        <ul class="row wrap">
          {(Object.keys(legend) as (keyof typeof legend)[])
            .filter((symbol) => legend[symbol])
            .map((symbol) => (
              <li key={symbol} data-mark={symbol}>
                {t.legend[symbol]}
              </li>
            ))}
        </ul>
        {children}
      </div>
    </>
  );
}
