import { useState } from 'preact/hooks';
import { type GeneratorName, generatorNames } from '../../../shared/generators/names.ts';
import { drawWords } from '../../i18n/draw.ts';
import { replaceWords as t } from '../../i18n/editor.ts';
import type { Room } from '../../sdk/index.ts';
import { Field, Select } from '../kit/controls.tsx';
import { Confirm } from '../kit/dialog.tsx';
import { SizeFields, sizeFrom, useCancelOnClose } from '../kit/form.tsx';
import { toast } from '../kit/toasts.tsx';
import { bringBack } from './offers.tsx';

export function Resize({ room }: { room: Room }) {
  const cancellable = useCancelOnClose();
  const resize = (fields: Record<string, string>) => {
    const { rows, cols } = sizeFrom(fields);
    return room.resize(rows, cols, cancellable);
  };
  return (
    <Confirm title={t.resizeTitle} submit={drawWords.resize} onSubmit={resize}>
      <SizeFields rows={room.maze.rows} cols={room.maze.cols} />
      <p class="muted">
        {t.resizeNote} {t.kept}
      </p>
    </Confirm>
  );
}

/** The dialog opens as it was last used, so that one more of the same is two clicks. */
let last = { algorithm: 'backtracker' as GeneratorName, percent: 0 };

export function Generate({ room }: { room: Room }) {
  const [algorithm, setAlgorithm] = useState(last.algorithm);
  const [percent, setPercent] = useState(last.percent);
  const cancellable = useCancelOnClose();
  const generate = async (fields: Record<string, string>) => {
    last = { algorithm, percent };
    const seed = fields.seed ? Number(fields.seed) : Math.floor(Math.random() * 1e6);
    await room.generate({ ...sizeFrom(fields), algorithm, seed, loops: percent / 100, ...cancellable });
    toast(t.generated(seed), 'info', bringBack(room));
  };
  return (
    <Confirm title={t.generateTitle} submit={drawWords.generate} onSubmit={generate}>
      <Select
        label={t.generator}
        value={algorithm}
        options={generatorNames.map((name) => [name, t.generators[name]])}
        onChange={setAlgorithm}
      />
      <SizeFields rows={room.maze.rows} cols={room.maze.cols} />
      <Field label={t.loops(percent)}>
        <input
          type="range"
          step={5}
          value={percent}
          onInput={(event) => setPercent(event.currentTarget.valueAsNumber)}
        />
      </Field>
      <Field label={t.seed}>
        <input
          class="input"
          type="number"
          name="seed"
          min={Number.MIN_SAFE_INTEGER}
          max={Number.MAX_SAFE_INTEGER}
          placeholder={t.anySeed}
        />
      </Field>
      <p class="muted">{t.kept}</p>
    </Confirm>
  );
}
