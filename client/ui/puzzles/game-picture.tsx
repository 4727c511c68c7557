import { cheeseUrl, ratUrl } from '../../board/markers.ts';

/** SVG paths on a grid of 5 by 3 cells, 10 apart, with the middle of the first at the origin. */
export interface Picture {
  walls: string;
  path: string;
  old?: string;
  cross?: string;
  bricks?: number[][];
}

/** Hidden from screen readers, since the text beside it says the same. */
export function GamePicture({ walls, path, old, cross, bricks = [] }: Picture) {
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
