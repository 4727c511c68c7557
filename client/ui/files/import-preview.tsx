import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { StatedEnds } from '../../../shared/formats/errors.ts';
import type { Reading } from '../../../shared/formats/read.ts';
import { type Cell, WALL } from '../../../shared/maze/maze.ts';
import { search } from '../../../shared/solvers/index.ts';
import type { Tool } from '../../board/tool.ts';
import { replaceWords, importWords as t } from '../../i18n/editor.ts';
import { settleWords } from '../../i18n/formats.ts';
import { BoardView } from '../kit/board-view.tsx';
import { Button, Notice, Segments } from '../kit/controls.tsx';

/** The ends that the person has chosen, in place of those that were read. */
export type Placed = StatedEnds;

export function withEnds(reading: Reading, { start, goals }: Placed): Reading {
  if (!start && !goals) return reading;
  const maze = reading.maze.clone();
  maze.start = start ?? maze.start;
  maze.goals = goals ?? maze.goals;
  const { endpoints } = reading;
  return {
    ...reading,
    maze,
    endpoints: { start: start ? 'option' : endpoints.start, goals: goals ? 'option' : endpoints.goals },
  };
}

const cellText = (cell: Cell) => `(${cell.join(', ')})`;

interface StatedChoiceProps {
  line?: number;
  readings: StatedEnds[];
  placed: Placed;
  onPick(ends: Placed): void;
}

/** For a file whose stated ends fit the maze in several ways, or in none. */
export function StatedChoice({ line = 1, readings, placed, onPick }: StatedChoiceProps) {
  return (
    <Notice>
      <p>{readings.length > 0 ? settleWords.severalEnds(line) : settleWords.unclearEnds(line)}</p>
      <div class="row wrap stated-ends">
        {readings.map((ends) => {
          const text = [...(ends.start ? [ends.start] : []), ...(ends.goals ?? []).slice(0, 3)]
            .map(cellText)
            .join(' → ');
          return (
            <Button key={text} aria-pressed={ends === placed} onClick={() => onPick(ends)}>
              {text}
            </Button>
          );
        })}
      </div>
    </Notice>
  );
}

interface PreviewProps {
  reading: Reading;
  onPlace(ends: Placed): void;
  replaces?: boolean;
  /** Other ways to change how it is read. */
  children: ComponentChildren;
}

/** The maze as it was read, with its path. A tap on it places an end. */
export function Preview({ reading: { maze, format, endpoints }, onPlace, replaces, children }: PreviewProps) {
  const { rows, cols, start, goals, moves } = maze;
  const { path } = useMemo(() => search(maze), [maze]);
  const [placing, setPlacing] = useState<'start' | 'goal'>();
  const tool: Tool | undefined = placing && {
    cursor: () => 'crosshair',
    press({ cell }) {
      if (maze.contains(cell) && maze.get(...cell) !== WALL)
        onPlace(placing === 'start' ? { start: cell } : { goals: [cell] });
      return undefined;
    },
  };
  return (
    <div class="import-preview">
      <div class="preview">
        <BoardView maze={maze} path={path} tool={tool} label={t.preview} />
      </div>
      <div class="stack tight">
        <dl class="facts" aria-live="polite">
          <dt>{t.read}</dt>
          <dd>
            {t.formats[format]} · {rows} × {cols} · {t.moves(moves)}
          </dd>
          <dt>{t.start}</dt>
          <dd>
            {cellText(start)} · {t.rules[endpoints.start]}
          </dd>
          <dt>{t.goals}</dt>
          <dd>
            {goals.length > 1 ? t.many(goals.length) : cellText(goals[0])} · {t.rules[endpoints.goals]}
          </dd>
          <dt>{settleWords.path}</dt>
          <dd>{path ? settleWords.steps(path.length - 1) : settleWords.noPath}</dd>
        </dl>
        <Segments
          label={settleWords.place}
          value={placing}
          options={(['start', 'goal'] as const).map((end) => [end, settleWords.roles[end]])}
          onChange={setPlacing}
        />
        {children}
        {replaces && <p class="muted">{replaceWords.kept}</p>}
      </div>
    </div>
  );
}
