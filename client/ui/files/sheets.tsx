// Mazes laid out on sheets of paper. The pictures are inline, since the browser's own Print waits for no image to load.
import { hasMud } from '../../../shared/maze/cost.ts';
import './sheets.css';
import { useMemo } from 'preact/hooks';
import { picturedCorridors } from '../../../shared/formats/corridors.ts';
import { LABELLED_SIDE, type SvgOptions, writeSvg } from '../../../shared/formats/picture/svg.ts';
import type { Cell, Maze } from '../../../shared/maze/maze.ts';
import { common } from '../../i18n/common.ts';
import { paragraph } from '../../i18n/language.ts';
import { mazeWords, noPath } from '../../i18n/maze.ts';
import { sheetWords as t } from '../../i18n/paper.ts';
import type { Room } from '../../sdk/index.ts';
import { usePrints } from './printing.ts';

/** One puzzle on paper. */
export interface Exercise {
  maze: Maze;
  title?: string;
  /** What to do, if it is not just to find the way. */
  task?: string;
  /** The answer is a path that pays no heed to costs, so the sheet says nothing of them. */
  ignoresCost?: boolean;
  marks?: Omit<SvgOptions, 'path'>;
  /** Null if there is no path. It is called only for an answer key, since it can be slow. */
  answer?(): { path: Cell[]; cost: number; crosses?: Cell[] } | null;
}

export interface Booklet {
  title: string;
  exercises: Exercise[];
  perPage: 1 | 2 | 4 | 6;
  /** Left out, the printer's own. */
  paper?: 'a4' | 'letter';
  nameLine: boolean;
  answerKey: boolean;
}

interface Page {
  /** The index of its first exercise. */
  first: number;
  isKey: boolean;
}

/** The key starts on a page of its own, so that it can be kept back. */
export function pagesOf({ exercises, perPage, answerKey }: Booklet): Page[] {
  const firsts = Array.from({ length: Math.ceil(exercises.length / perPage) }, (_, page) => page * perPage);
  return (answerKey ? [false, true] : [false]).flatMap((isKey) => firsts.map((first) => ({ first, isKey })));
}

export function Sheet({ booklet, page }: { booklet: Booklet; page: number }) {
  const { title, exercises, perPage, paper = '', nameLine } = booklet;
  const pages = pagesOf(booklet);
  const { first, isKey } = pages[page];
  return (
    <section class={`sheet ${paper}`}>
      <div class="sheet-head">
        <h2>{isKey ? `${t.answers} · ${title}` : title}</h2>
        {nameLine && !isKey && (
          <p class="sheet-blanks">
            <Blank label={t.name} />
            <Blank label={t.date} />
          </p>
        )}
      </div>
      <div class={`exercises of-${perPage}`}>
        {exercises.slice(first, first + perPage).map((exercise, i) => (
          <Figure key={exercise} exercise={exercise} number={exercises.length > 1 && first + i + 1} isKey={isKey} />
        ))}
      </div>
      {pages.length > 1 && <p class="sheet-foot">{t.page(page + 1, pages.length)}</p>}
    </section>
  );
}

const Blank = ({ label }: { label: string }) => <span class="blank">{label}</span>;

function Figure({ exercise, number, isKey }: { exercise: Exercise; number: number | false; isKey: boolean }) {
  const { maze, title, marks, ignoresCost } = exercise;
  const answer = useMemo(() => (isKey ? exercise.answer?.() : undefined), [exercise, isKey]);
  const hasCosts = !ignoresCost && (hasMud(maze) || maze.moves === 8);
  const labelled = Math.max(maze.rows, maze.cols) <= LABELLED_SIDE;
  const asksCost = hasCosts && labelled;
  const blocks = marks?.blocks || (asksCost && !hasDottedSteps(maze));
  const rules = [
    hasCosts && hasMud(maze) && (labelled ? t.mud : t.shades),
    asksCost && !blocks && t.dots,
    maze.moves === 8 && (hasCosts ? t.diagonals : t.freeDiagonals),
  ];
  const caption = isKey
    ? answer
      ? [mazeWords.steps(answer.path.length - 1), ...(ignoresCost ? [] : [mazeWords.cost(answer.cost)])].join(' · ')
      : noPath.unreachable[0]
    : paragraph([exercise.task ?? (hasCosts ? t.cheapest : t.task), maze.goals.length > 1 && t.anyGoal, ...rules]);
  const crosses = answer?.crosses ?? marks?.crosses;
  return (
    <figure>
      <figcaption>
        {(number || title) && <b>{[number && `${number}.`, title].filter(Boolean).join(' ')} </b>}
        {caption} {asksCost && !isKey && <Blank label={t.cost} />}
      </figcaption>
      <Drawing svg={writeSvg(maze, { ...marks, blocks, path: answer?.path, crosses })} />
    </figure>
  );
}

/** Whether thin walls show a dot for every step. They show none without mud, and one for both cells of a thick wall. */
function hasDottedSteps(maze: Maze): boolean {
  return hasMud(maze) && maze.rows % 2 === 1 && maze.cols % 2 === 1 && picturedCorridors(maze) !== undefined;
}

function Drawing({ svg }: { svg: string }) {
  // `writeSvg` writes only numbers and its own markup, never a person's text.
  return <div class="drawing" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** While the caller is shown, printing gives this booklet. A `fallback` yields to anything else. */
export function usePrintsBooklet(bookletOf: () => Booklet, fallback = false): void {
  usePrints(() => {
    const booklet = bookletOf();
    return pagesOf(booklet).map((_, page) => <Sheet key={page} booklet={booklet} page={page} />);
  }, fallback);
}

/** While this is shown, the browser's own Print gives the room's maze as a puzzle. */
export function PrintsMaze({ room }: { room: Room }) {
  const title = () => room.settings.name || common.title;
  usePrintsBooklet(
    () => ({ title: title(), exercises: [{ maze: room.maze }], perPage: 1, nameLine: true, answerKey: false }),
    true,
  );
  return null;
}
