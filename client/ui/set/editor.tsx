import { useState } from 'preact/hooks';
import { RoomError } from '../../../shared/errors.ts';
import { limits } from '../../../shared/limits.ts';
import { Maze } from '../../../shared/maze/maze.ts';
import { resized } from '../../../shared/room/edits.ts';
import { search } from '../../../shared/solvers/index.ts';
import { common } from '../../i18n/common.ts';
import { drawWords } from '../../i18n/draw.ts';
import { lobbyWords } from '../../i18n/race-lobby.ts';
import { setWords as t } from '../../i18n/set.ts';
import type { Room, SetItem } from '../../sdk/index.ts';
import { drawIcons } from '../draw/icons.ts';
import { Toolbox } from '../draw/toolbox.tsx';
import { drawingTool, unfinishedShape } from '../draw/tools.ts';
import { BoardView } from '../kit/board-view.tsx';
import { Button, Select } from '../kit/controls.tsx';
import { Confirm, openDialog } from '../kit/dialog.tsx';
import { Form, SizeFields, sizeFrom } from '../kit/form.tsx';
import { MOD, useShortcuts } from '../kit/shortcuts.ts';
import { lengthIn } from '../puzzles/measures.ts';
import { Workspace } from '../room/workspace.tsx';
import { choiceOf, gameChoices, gameOptions } from './game-choices.ts';
import { Sketch } from './sketch.ts';

const NEW_SIDE = 11;

/** By room and item, the drawing that is not yet saved, so that a race or a visit to another mode does not lose it. */
const unsaved = new Map<string, Sketch>();

/** Draws an item's maze, or a new one. Nothing is sent until it is saved, and then only to hosts. */
export function Editor({ room, item, onLeave }: { room: Room; item?: SetItem; onLeave(): void }) {
  const key = `${room.id} ${item?.mazeId}`;
  const [sketch] = useState(() => unsaved.get(key) ?? new Sketch(item?.maze ?? new Maze(NEW_SIDE, NEW_SIDE)));
  unsaved.set(key, sketch);
  const [game, setGame] = useState(item ? choiceOf(item) : 0);
  sketch.version.value;
  const { maze } = sketch;
  const found = search(maze);
  const undo = () => sketch.undo();
  useShortcuts({ 'Mod+z': undo });

  const leave = () => {
    unsaved.delete(key);
    onLeave();
  };
  const save = async () => {
    const fields = { ...gameChoices[game], maze };
    await (item ? room.editInSet(item.id, fields) : room.addToSet(fields));
    leave();
  };
  const resize = (fields: Record<string, string>) => {
    const { rows, cols } = sizeFrom(fields);
    if (Math.max(rows, cols) > limits.raceSide) throw new RoomError('race-maze-too-large');
    return sketch.change((old) => resized(old, rows, cols, { keepApart: true }));
  };
  const discard = (
    <Confirm title={t.discardTitle} submit={t.discard} danger onSubmit={leave}>
      <p>{t.discardNote}</p>
    </Confirm>
  );
  const panel = (
    <>
      <Select label={lobbyWords.game} value={game} options={gameOptions()} onChange={setGame} />
      <Form class="stack tight" onSubmit={resize}>
        <SizeFields rows={maze.rows} cols={maze.cols} />
        <Button type="submit">{t.resize}</Button>
      </Form>
    </>
  );
  return (
    <Workspace dock={<Toolbox />} panel={panel}>
      <Form class="set-editing stack tight" onSubmit={save}>
        <div class="row">
          <p class="grow">
            <strong>{found.path ? lengthIn(maze, found.cost) : t.noPath}</strong>
            <span class="muted clip">{t.onlyYou}</span>
          </p>
          <Button onClick={() => (sketch.canUndo ? openDialog(discard) : leave())}>{common.cancel}</Button>
          <Button type="submit" kind="primary">
            {common.save}
          </Button>
        </div>
      </Form>
      <BoardView
        maze={maze}
        path={found.path}
        tool={drawingTool(sketch)}
        overlays={[unfinishedShape]}
        help={drawWords.boardHelp}
        bar={
          <Button
            kind="quiet"
            icon={drawIcons.undo}
            label={drawWords.undo}
            shortcut={`${MOD}+Z`}
            disabled={!sketch.canUndo}
            onClick={undo}
          />
        }
      />
    </Workspace>
  );
}
