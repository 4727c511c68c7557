import { drawWords } from '../../i18n/draw.ts';
import { replaceWords as t } from '../../i18n/editor.ts';
import type { Room } from '../../sdk/index.ts';
import { Confirm } from '../kit/dialog.tsx';
import { SizeFields, sizeFrom, useCancelOnClose } from '../kit/form.tsx';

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
