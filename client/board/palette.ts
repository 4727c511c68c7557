import { MAX_COST } from '../../shared/maze/maze.ts';
import type { Layer } from './scene.ts';

/** The design tokens, as a canvas needs them. */
export interface Palette {
  /** The value of a token: `colour('path')` reads `--path`. */
  colour(token: string): string;
  /** By cell value: the wall, the floor, and ever deeper mud. */
  cells: string[];
  /** Draws the walls, if the person has chosen to see them as lines. */
  thinWalls?: Layer;
}

let drawThinWalls: Layer | undefined;

/** Sets the view of every board. Each one watches `data-walls`. */
export async function showThinWalls(wanted: () => boolean): Promise<void> {
  if (wanted()) ({ drawThinWalls } = await import('./thin-walls.ts'));
  document.documentElement.dataset.walls = wanted() ? 'thin' : 'blocks';
}

/** A new palette is made when the theme changes, so what was painted with one can be cached against it. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const known = new Map<string, string>();
  const colour = (token: string) => {
    if (!known.has(token)) known.set(token, style.getPropertyValue(`--${token}`).trim());
    return known.get(token) as string;
  };
  const mud = Array.from({ length: MAX_COST - 1 }, (_, i) => colour(`cost-${i + 2}`));
  return {
    colour,
    cells: [colour('wall'), colour('floor'), ...mud],
    thinWalls: document.documentElement.dataset.walls === 'thin' ? drawThinWalls : undefined,
  };
}

/** CSS colours as the pixels of an ImageData. */
export function pixelsOf(colours: readonly string[]): Uint32Array {
  const canvas = Object.assign(document.createElement('canvas'), { width: colours.length, height: 1 });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  for (const [i, colour] of colours.entries()) {
    context.fillStyle = colour;
    context.fillRect(i, 0, 1, 1);
  }
  return new Uint32Array(context.getImageData(0, 0, colours.length, 1).data.buffer);
}
