// The small copy of a host's maze that the list of rooms shows. It is kept in the browser, so the list asks no server.
import { Maze } from '../../../shared/maze/maze.ts';
import type { Room } from '../../sdk/index.ts';

const SIDE = 41;
/** Storage is written this long after a change at the latest, and not on every stroke. */
const DELAY_MS = 2000;

/** Rows of digits. The step is odd, since an even one would hit only the walls of a lattice, or only its rooms. */
function pictureOf({ rows, cols, cells }: Maze): string[] {
  const step = Math.ceil(Math.max(rows, cols) / SIDE) | 1;
  const along = (length: number) => Array.from({ length: Math.ceil(length / step) }, (_, i) => i * step);
  return along(rows).map((row) =>
    along(cols)
      .map((col) => cells[row * cols + col])
      .join(''),
  );
}

export function pictured(picture?: string[]): Maze | undefined {
  return picture && new Maze(picture.length, picture[0].length, { cells: Uint8Array.from(picture.join(''), Number) });
}

const followed = new WeakSet<Room>();

/** Gives `keep` the room's picture now, and after changes until the room is left. */
export function followPicture(room: Room, keep: (picture: string[]) => void): void {
  if (followed.has(room)) return;
  followed.add(room);
  let timer = 0;
  const save = () => {
    clearTimeout(timer);
    timer = 0;
    keep(pictureOf(room.maze));
  };
  const saveChanges = () => timer && save();
  let maze = room.maze;
  room.on('change', ({ cells }) => {
    if (cells.length > 0 || maze !== room.maze) timer ||= window.setTimeout(save, DELAY_MS);
    maze = room.maze;
  });
  addEventListener('pagehide', saveChanges);
  room.on('close', () => {
    removeEventListener('pagehide', saveChanges);
    saveChanges();
  });
  save();
}
