import { useState } from 'preact/hooks';
import './refused.css';
import { historyWords as t } from '../../i18n/editor.ts';
import { refusedEdits, withRefused } from '../../sdk/drawing/refused-strokes.ts';
import type { Room } from '../../sdk/index.ts';
import type { Saved } from '../../sdk/outbox/outbox.ts';
import type { OutboxStorage } from '../../sdk/outbox/storage.ts';
import { openNewRoom } from '../browser/new-room.ts';
import { Button } from '../kit/controls.tsx';
import { closeDialog } from '../kit/dialog.tsx';
import { Form } from '../kit/form.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { mayCopyMaze } from '../room/path-access.ts';

/** Strokes that the room refused, which only this browser has, and the ways to get them back. */
export function RefusedStrokes({ outboxStorage, room }: { outboxStorage: OutboxStorage; room?: Room }) {
  const [strokes, setStrokes] = useState(outboxStorage.refused);
  const maze = withRefused(strokes, room?.maze);
  if (!maze) return null;
  const discard = () => {
    outboxStorage.discardRefused(strokes);
    setStrokes([]);
  };
  const fits = room && !room.whyNot('paint') && room.maze.rows === maze.rows && room.maze.cols === maze.cols;
  const keep = async () => {
    if (fits) await drawAgain(room, strokes);
    else await openNewRoom({ maze: room && !mayCopyMaze(room) ? (withRefused(strokes) ?? undefined) : maze });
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

function drawAgain(room: Room, strokes: Saved[]): Promise<unknown> {
  room.beginStroke();
  const sent = Array.from(refusedEdits(strokes, room.maze), ([value, spans]) => room.paintSpans(spans, value));
  room.endStroke();
  return Promise.all(sent);
}
