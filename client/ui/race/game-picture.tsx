import type { RaceSettings } from '../../../shared/race/protocol.ts';
import { cheeseUrl, ratUrl } from '../../board/markers.ts';

type Game = RaceSettings['mode'];

/** On a grid of 5 by 3 cells, 10 apart, with the middle of the first at the origin. */
const pictures: Record<Game, { walls: string; path: string; old?: string; cross?: string; bricks?: number[][] }> = {
  mixed: { walls: 'M10 0v10M30 10v10', path: 'M0 0v20h20V0h20v20' },
  shortest: { walls: 'M10 10h20', path: 'M0 0v20h40' },
  rat: { walls: 'M10 10h.1M30 10h10', path: 'M0 0h20v20h20', old: 'M24 0h10', cross: 'm38-2 4 4m0-4-4 4' },
  reroute: { walls: 'M10 10h20', path: 'M0 0h40v20', old: 'M0 0v20h40', bricks: [[20, 20]] },
  detour: {
    walls: 'M10 10h.1M30 10h.1',
    path: 'M0 0v20h20V0h20v20',
    bricks: [
      [10, 0],
      [30, 20],
    ],
  },
};

/** A game at a glance. The text beside it says the same. */
export function GamePicture({ game }: { game: Game }) {
  const { walls, path, old, cross, bricks = [] } = pictures[game];
  return (
    <svg class="game-picture" viewBox="-7 -7 54 34" aria-hidden="true">
      <rect class="floor" x={-6} y={-6} width={52} height={32} rx={3} />
      <path class="walls" d={walls} />
      {old && <path class="old" d={old} />}
      {cross && <path class="cross" d={cross} />}
      <path class="way" d={path} />
      {bricks.map(([x, y]) => (
        <path key={x} class="bricks" d={`M${x - 4.5} ${y - 4.5}h9v9h-9zm0 3h9m-9 3h9m-4.5-6v3m-2 0v3m4 0v-3m-2 3v3`} />
      ))}
      <image href={ratUrl} x={-5} y={-5} width={10} height={10} />
      <image href={cheeseUrl} x={35} y={15} width={10} height={10} />
    </svg>
  );
}
