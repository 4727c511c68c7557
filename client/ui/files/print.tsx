import { render } from 'preact';
import { writeSvg } from '../../../shared/formats/svg.ts';
import type { Cell, Maze } from '../../../shared/maze/maze.ts';
import { exportWords as t } from '../../i18n/editor.ts';
import { mazeWords, noPath } from '../../i18n/maze.ts';
import { blobUrl } from '../kit/take-away.ts';

let clearLast: (() => void) | undefined;

/** A phone says that printing is over while it still reads the page, so the sheets stay until this is called. */
export const clearSheets = (): void => clearLast?.();

/** Prints the puzzle on one page. With `path`, which is null for no path, the next page has the solution. */
export async function printMaze(title: string, maze: Maze, path?: Cell[] | null): Promise<void> {
  clearSheets();
  const pictures = (path === undefined ? [null] : [null, path]).map((drawn) =>
    blobUrl(writeSvg(maze, drawn), 'image/svg+xml'),
  );
  const captions = [t.puzzle, `${t.solution} · ${path ? mazeWords.steps(path.length - 1) : noPath.unreachable[0]}`];
  const sheets = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'sheets' }));
  render(
    pictures.map((picture, page) => (
      <section key={picture}>
        <h1>{title}</h1>
        <p>{captions[page]}</p>
        <img src={picture} alt="" />
      </section>
    )),
    sheets,
  );
  clearLast = () => {
    sheets.remove();
    for (const picture of pictures) URL.revokeObjectURL(picture);
  };
  await Promise.allSettled([...sheets.querySelectorAll('img')].map((image) => image.decode()));
  print();
}
