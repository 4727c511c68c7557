import './files.css';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { MazeFormatError } from '../../../shared/formats/errors.ts';
import { type Reading, readMaze } from '../../../shared/formats/read.ts';
import { limits } from '../../../shared/limits.ts';
import { replaceWords, importWords as t } from '../../i18n/editor.ts';
import { explainFormat } from '../../i18n/formats.ts';
import { BoardView } from '../kit/board-view.tsx';
import { Button, Field, Notice, Segments } from '../kit/controls.tsx';
import { Confirm } from '../kit/dialog.tsx';
import { useCancelOnClose } from '../kit/form.tsx';
import { icons } from '../kit/icons.ts';
import { Thumbnail } from '../kit/thumbnail.tsx';
import type { Importing } from './file-drop.tsx';

/** Longer text would make the text box crawl, so it is treated as a file. */
const MOST_EDITABLE = 100_000;
const EXAMPLE = '0 1 0 0\n0 0 0 1\n1 1 0 0';

type Wall = 0 | 1;
/** With a name, it is not shown in the text box. With a problem, it could not even be fetched. */
type Source = { name?: string; content: string | Uint8Array; problem?: string };

async function fetchSource(from: File | string): Promise<Source> {
  const name = typeof from === 'string' ? t.pasted : from.name;
  if ((typeof from === 'string' ? from.length : from.size) > limits.uploadBytes) {
    return { name, content: '', problem: t.tooLarge(limits.uploadBytes / 2 ** 20) };
  }
  if (typeof from === 'string') return { name: from.length > MOST_EDITABLE ? name : undefined, content: from };
  return from.arrayBuffer().then(
    (buffer) => ({ name, content: new Uint8Array(buffer) }),
    () => ({ name, content: '', problem: t.unreadable }),
  );
}

function read({ content }: Source, wall?: Wall): Reading | MazeFormatError {
  try {
    return readMaze(content, { wall, maxSide: limits.roomSide });
  } catch (error) {
    if (error instanceof MazeFormatError) return error;
    throw error;
  }
}

/** Shows what was read from a file or text, before anything is replaced. */
export function Import({ load, replaces, first }: Importing & { first?: File | string }) {
  const cancellable = useCancelOnClose();
  const picker = useRef<HTMLInputElement>(null);
  const [source, setSource] = useState<Source>({ content: '' });
  const [wall, setWall] = useState<Wall>();
  const take = async (from?: File | string) => {
    if (from === undefined) return;
    setSource(await fetchSource(from));
    setWall(undefined);
  };
  useEffect(() => void take(first), []);

  const outcome = useMemo(() => (source.content === '' ? undefined : read(source, wall)), [source, wall]);
  const error = outcome instanceof MazeFormatError ? outcome : undefined;
  const reading = outcome instanceof MazeFormatError ? undefined : outcome;
  const ambiguous = error?.code === 'ambiguousWall' || error?.code === 'statedWall';

  return (
    <Confirm
      title={t.title}
      submit={t.load}
      wide
      disabled={!reading}
      onSubmit={() => reading && load(reading.maze, cancellable)}
    >
      <div class="row wrap">
        <Button icon={icons.upload} onClick={() => picker.current?.click()}>
          {t.choose}
        </Button>
        {source.name ? <p class="clip grow">{source.name}</p> : !source.content && <p class="muted">{t.kinds}</p>}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            take(currentTarget.files?.[0]);
            // So that the same file can be picked again after it has been corrected.
            currentTarget.value = '';
          }}
        />
      </div>
      <Field label={t.paste}>
        <textarea
          class="input code maze-text"
          rows={source.name ? 1 : 5}
          spellcheck={false}
          placeholder={source.name ? '' : EXAMPLE}
          value={source.name ? '' : (source.content as string)}
          onInput={(event) => take(event.currentTarget.value)}
        />
      </Field>
      {source.problem && <Notice tone="bad">{source.problem}</Notice>}
      {error && !ambiguous && <Notice tone="bad">{explainFormat(error)}</Notice>}
      {ambiguous && <BothReadings source={source} onPick={setWall} />}
      {reading && <Preview reading={reading} wall={wall} onWall={setWall} replaces={replaces} />}
    </Confirm>
  );
}

function BothReadings({ source, onPick }: { source: Source; onPick(wall: Wall): void }) {
  const readings = useMemo(() => ([1, 0] as const).map((wall) => ({ wall, outcome: read(source, wall) })), [source]);
  return (
    <>
      <Notice>{t.ambiguous}</Notice>
      <div class="readings columns">
        {readings.map(({ wall, outcome }) => (
          <Button key={wall} onClick={() => onPick(wall)}>
            {'maze' in outcome && <Thumbnail maze={outcome.maze} />}
            {t.wallIs(wall)}
          </Button>
        ))}
      </div>
    </>
  );
}

interface PreviewProps {
  reading: Reading;
  wall?: Wall;
  onWall(wall: Wall): void;
  replaces?: boolean;
}

function Preview({ reading: { maze, format, endpoints }, wall = 1, onWall, replaces }: PreviewProps) {
  const { rows, cols, start, goals, moves } = maze;
  const ofDigits = format === 'matrix' || format === 'literal';
  return (
    <div class="import-preview">
      <div class="preview">
        <BoardView maze={maze} label={t.preview} />
      </div>
      <div class="stack tight">
        <dl class="facts" aria-live="polite">
          <dt>{t.read}</dt>
          <dd>
            {t.formats[format]} · {rows} × {cols} · {t.moves(moves)}
          </dd>
          <dt>{t.start}</dt>
          <dd>
            ({start.join(', ')}) · {t.rules[endpoints.start]}
          </dd>
          <dt>{t.goals}</dt>
          <dd>
            {goals.length > 1 ? t.many(goals.length) : `(${goals[0].join(', ')})`} · {t.rules[endpoints.goals]}
          </dd>
        </dl>
        {ofDigits && (
          <Segments
            label={t.whichWall}
            hideLabel
            value={wall}
            options={([1, 0] as const).map((digit) => [digit, t.wallIs(digit)])}
            onChange={onWall}
          />
        )}
        {replaces && <p class="muted">{replaceWords.kept}</p>}
      </div>
    </div>
  );
}
