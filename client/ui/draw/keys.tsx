import { drawWords } from '../../i18n/draw.ts';
import { keyWords as t } from '../../i18n/editor.ts';
import { roomWords } from '../../i18n/room.ts';
import { type ToolName, tools } from '../editor/tools.ts';
import { Dialog } from '../kit/dialog.tsx';
import { KeyList, type KeyRow } from '../kit/key-list.tsx';
import { MOD } from '../kit/shortcuts.ts';

export function Keys() {
  const anywhere: KeyRow[] = [
    ...Object.entries(tools).map(([name, { key }]): KeyRow => [drawWords.tool[name as ToolName], key.toUpperCase()]),
    [`${drawWords.wall} · ${drawWords.floor} · ${drawWords.mud}`, 'W', '1', '2–9'],
    [drawWords.undo, `${MOD} Z`],
    [drawWords.redo, `${MOD} Shift Z`],
    [t.zoom, '+', '−', '0'],
    [roomWords.toMaze, 'M'],
    [t.paste, `${MOD} V`],
  ];
  const onBoard: KeyRow[] = [
    [t.move, '←', '↑', '↓', '→'],
    [t.leap, 'Alt →'],
    [t.use, t.space],
    [t.drag, 'Shift →'],
    [t.erase, 'Delete'],
    [t.jump, 'Home', 'End'],
    [t.cancel, 'Esc'],
    [t.pan, `Shift ${t.wheel}`, `Alt ${t.wheel}`],
  ];
  return (
    <Dialog title={roomWords.keys} wide>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with no buttons in it, keys could not scroll it. */}
      <div class="key-lists" tabIndex={0}>
        <KeyList title={t.anywhere} rows={anywhere} />
        <KeyList title={t.board} rows={onBoard} />
      </div>
    </Dialog>
  );
}
