import { useEffect, useState } from 'preact/hooks';
import { writeSvg } from '../../../shared/formats/picture/svg.ts';
import { measureDifficulty } from '../../../shared/generators/difficulty.ts';
import { type GenerateOptions, generate, generatorNames, plainSeed } from '../../../shared/generators/index.ts';
import type { Moves } from '../../../shared/maze/maze.ts';
import { type Difficulty, difficulties } from '../../../shared/puzzles/options.ts';
import { drawWords } from '../../i18n/draw.ts';
import { replaceWords as t } from '../../i18n/editor.ts';
import { mazeWords } from '../../i18n/maze.ts';
import type { Room } from '../../sdk/index.ts';
import { thinWalls } from '../browser/theme.ts';
import { bringBack } from '../editor/offers.tsx';
import { Picture } from '../files/written-picture.tsx';
import { Button, Field, Input, Segments, Select } from '../kit/controls.tsx';
import { Confirm } from '../kit/dialog.tsx';
import { SizeFields, sizeFrom, useCancelOnClose } from '../kit/form.tsx';
import { toast } from '../kit/toasts.tsx';
import { useRoom } from '../room/use-room.ts';

/** The page itself makes a maze to preview it, and several to pick a difficulty. Larger ones would freeze it. */
const PREVIEWED_SIDE = 256;
/** The preview waits this long for typing or a drag to pause. */
const PAUSE_MS = 120;

const LEVELS = ['any', ...difficulties] as const;

/** The dialog opens as it was last used, so that one more of the same is two clicks. */
let last = {
  algorithm: generatorNames[0] as GenerateOptions['algorithm'],
  percent: 0,
  level: 'any' as Difficulty | 'any',
};

const anySeed = () => Math.floor(Math.random() * 1e6);

export function Generate({ room }: { room: Room }) {
  const [chosen, setChosen] = useState(last);
  const { algorithm, percent, level } = chosen;
  const choose = (changes: Partial<typeof last>) => setChosen({ ...chosen, ...changes });
  const [size, setSize] = useState({ rows: room.maze.rows, cols: room.maze.cols });
  const [typedSeed, setTypedSeed] = useState('');
  const [drawnSeed, setDrawnSeed] = useState(anySeed);
  const isSmall = Math.max(size.rows, size.cols) <= PREVIEWED_SIDE;
  const seed = typedSeed ? Number(typedSeed) : drawnSeed;
  const difficulty: Difficulty | undefined = isSmall && level !== 'any' ? level : undefined;
  const options = { ...size, algorithm, seed, loops: percent / 100 };
  const moves = useRoom(room, () => room.maze.moves);
  const cancellable = useCancelOnClose();

  const submit = async () => {
    last = chosen;
    await room.generate({ ...options, seed: plainSeed({ ...options, difficulty }), ...cancellable });
    toast(t.generated(seed), 'info', bringBack(room));
  };
  const readSize = ({ target }: Event) => {
    const { form } = target as HTMLInputElement;
    setSize(sizeFrom(Object.fromEntries(new FormData(form ?? undefined)) as Record<string, string>));
  };
  const another = () => {
    setTypedSeed('');
    setDrawnSeed(anySeed());
  };

  return (
    <Confirm title={t.generateTitle} submit={drawWords.generate} wide onSubmit={submit}>
      <div class="beside-preview preview-first">
        <div class="stack">
          <Select
            label={t.generator}
            value={algorithm}
            options={generatorNames.map((name) => [name, t.generators[name]])}
            onChange={(algorithm) => choose({ algorithm })}
          />
          <div onInput={readSize}>
            <SizeFields {...size} />
          </div>
          <Segments<Difficulty | 'any'>
            label={mazeWords.difficulty}
            value={difficulty ?? 'any'}
            options={LEVELS.map((one) => [one, mazeWords.difficulties[one]] as const)}
            disabled={!isSmall}
            onChange={(level) => choose({ level })}
          />
          <Field label={t.loops(percent)}>
            <input
              type="range"
              step={5}
              value={percent}
              onInput={(event) => choose({ percent: event.currentTarget.valueAsNumber })}
            />
          </Field>
          <Input
            label={t.seed}
            type="number"
            min={Number.MIN_SAFE_INTEGER}
            max={Number.MAX_SAFE_INTEGER}
            placeholder={`${drawnSeed}`}
            value={typedSeed}
            onInput={(event) => setTypedSeed(event.currentTarget.value)}
          />
        </div>
        <div class="stack tight">
          {isSmall ? (
            <Preview options={{ ...options, difficulty }} moves={moves} />
          ) : (
            <p class="preview no-preview muted">{t.tooLargeToPreview(PREVIEWED_SIDE)}</p>
          )}
          <Button icon="generate" onClick={another}>
            {t.another}
          </Button>
        </div>
      </div>
      <p class="muted">{t.kept}</p>
    </Confirm>
  );
}

/** While a field is empty or half typed, it keeps the last maze. */
function Preview({ options, moves }: { options: GenerateOptions; moves: Moves }) {
  const [shown, setShown] = useState<{ svg: string; steps: number; astray: number }>();
  useEffect(() => {
    const { rows, cols, seed } = options;
    if (![rows, cols, seed].every(Number.isSafeInteger) || Math.min(rows, cols) < 1) return;
    const show = () => {
      const maze = generate(options);
      maze.moves = moves;
      const effort = measureDifficulty(maze);
      if (effort) setShown({ svg: writeSvg(maze, { blocks: !thinWalls.value }), ...effort });
    };
    const timer = setTimeout(show, shown ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [...Object.values(options), moves]);
  return (
    <>
      {shown ? <Picture file={shown.svg} mime="image/svg+xml" /> : <div class="preview" />}
      <p class="effort muted" role="status">
        {shown && t.effort(shown.steps, shown.astray)}
      </p>
    </>
  );
}
