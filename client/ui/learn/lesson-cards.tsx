import './lesson-cards.css';
import { useState } from 'preact/hooks';
import type { Maze } from '../../../shared/maze/maze.ts';
import { cheeseUrl, ratUrl } from '../../board/markers.ts';
import { explain } from '../../i18n/errors.ts';
import { lessonTexts, lessonWords as t } from '../../i18n/lessons.ts';
import { openNewRoom } from '../browser/new-room.ts';
import { toast } from '../kit/toasts.tsx';
import { type LessonName, lessonNames, lessons } from '../player/lessons.ts';

export function openLesson(name: LessonName): Promise<void> {
  return openNewRoom({ maze: lessons[name].maze, name: lessonTexts[name].title }, 'learn');
}

/** The welcome page's row of lessons. */
export function LessonShelf() {
  return (
    <section class="shelf">
      <h2>{t.lessons}</h2>
      <LessonCards open={openLesson} />
    </section>
  );
}

export function LessonCards({ open }: { open(name: LessonName): Promise<void> }) {
  const [opening, setOpening] = useState<LessonName>();
  const pick = async (name: LessonName) => {
    if (opening) return;
    setOpening(name);
    await open(name).catch((error) => toast(explain(error), 'bad'));
    setOpening(undefined);
  };
  return (
    <ul class="lesson-cards">
      {lessonNames.map((name) => (
        <li key={name}>
          <button type="button" class="lesson-card tile" aria-busy={name === opening} onClick={() => pick(name)}>
            <Picture maze={lessons[name].maze} />
            <span>
              <strong>{lessonTexts[name].title}</strong>
              <span class="muted">{lessonTexts[name].question}</span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Picture({ maze }: { maze: Maze }) {
  const { rows, cols, cells, start, goals } = maze;
  const squares = (wanted: (value: number) => boolean) =>
    Array.from(cells, (value, cell) =>
      wanted(value) ? `M${cell % cols} ${Math.floor(cell / cols)}h1v1h-1z` : '',
    ).join('');
  return (
    <svg viewBox={`-0.5 -0.5 ${cols + 1} ${rows + 1}`} aria-hidden="true">
      <rect width={cols} height={rows} rx={0.2} />
      <path class="walls" d={squares((value) => value === 0)} />
      <path class="mud" d={squares((value) => value > 1)} />
      {[goals[0], start].map(([row, col], isStart) => (
        <image key={isStart} href={isStart ? ratUrl : cheeseUrl} x={col - 0.4} y={row - 0.4} width={1.8} height={1.8} />
      ))}
    </svg>
  );
}
