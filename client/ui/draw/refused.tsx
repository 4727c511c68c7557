import { useState } from 'preact/hooks';
import './refused.css';
import { differences } from '../../../shared/encoding/spans.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import { historyWords as t } from '../../i18n/editor.ts';
import type { Room } from '../../sdk/index.ts';
import type { Locker } from '../../sdk/locker.ts';
import { withRefused } from '../../sdk/refused-strokes.ts';
import { Button } from '../kit/controls.tsx';
import { closeDialog } from '../kit/dialog.tsx';
import { Form } from '../kit/form.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { openNewRoom } from '../new-room.ts';

/** Strokes that the room refused, which only this browser has, and the ways to get them back. */
export function RefusedStrokes({ locker, room }: { locker: Locker; room?: Room }) {
  const [strokes, setStrokes] = useState(locker.refused);
  const maze = withRefused(strokes, room?.maze);
  if (!maze) return null;
  const discard = () => {
    locker.discardRefused();
    setStrokes([]);
  };
  const fits = room && !room.whyNot('paint') && room.maze.rows === maze.rows && room.maze.cols === maze.cols;
  const keep = async () => {
    await (fits ? drawAgain(room, maze) : openNewRoom({ maze }));
    discard();
    closeDialog();
  };
  return (
    <Form class="refused-strokes row" onSubmit={keep}>
      <Thumbnail maze={maze} />
      <div class="stack tight">
        <p>{t.refusedNote}</p>
        <div class="row">
          <Button type="submit">{fits ? t.drawAgain : t.inNewRoom}</Button>
          <Button kind="quiet" onClick={discard}>
            {t.discard}
          </Button>
        </div>
      </div>
    </Form>
  );
}

function drawAgain(room: Room, wanted: Maze): Promise<unknown> {
  room.beginStroke();
  const sent = differences(room.maze.cells, wanted.cells).map(([value, spans]) => room.paintSpans(spans, value));
  room.endStroke();
  return Promise.all(sent);
}
