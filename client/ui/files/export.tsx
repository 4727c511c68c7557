import './files.css';
import { useMemo, useState } from 'preact/hooks';
import { picturedCorridors } from '../../../shared/formats/corridors.ts';
import { MazeFormatError } from '../../../shared/formats/errors.ts';
import { losses, type WriteFormat, writers } from '../../../shared/formats/writers.ts';
import { solve } from '../../../shared/solvers/index.ts';
import { common } from '../../i18n/common.ts';
import { exportWords as t } from '../../i18n/editor.ts';
import { explainFormat } from '../../i18n/formats.ts';
import type { Room } from '../../sdk/index.ts';
import { copyText } from '../kit/clipboard.ts';
import { Button, Notice, Select, Switch } from '../kit/controls.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { download } from '../kit/download.tsx';
import { isPathWithheld } from '../room/path-access.ts';
import { useRoom } from '../room/use-room.ts';
import { PrintMazes } from './print.tsx';
import { Picture } from './written-picture.tsx';

const MOST_PREVIEWED = 20_000;

export function Export({ room }: { room: Room }) {
  // Others go on drawing, so the maze is held as it was. A hidden path is found here: a puzzle needs its solution.
  const [{ maze, path }] = useState(() => {
    const held = room.maze.clone();
    return { maze: held, path: (room.solution?.lagging === false && room.path) || solve(held).path };
  });
  const withheld = useRoom(room, () => isPathWithheld(room));
  const [format, setFormat] = useState<WriteFormat>('png');
  const [withPath, setWithPath] = useState(room.path !== null);
  const [thin, setThin] = useState(true);
  const hasCorridors = useMemo(() => picturedCorridors(maze) !== undefined, [maze]);
  const { ending, mime, write } = writers[format];
  const isPicture = mime.startsWith('image/');
  const lost = useMemo(() => losses(maze, format), [format]);
  const file = useMemo(
    () =>
      lost.includes('walls') ? undefined : write(maze, { path: withPath && !withheld ? path : null, blocks: !thin }),
    [format, withPath, withheld, thin],
  );
  const { name } = room.settings;

  return (
    <Dialog title={t.title}>
      <Select
        label={t.format}
        value={format}
        options={Object.entries(t.formats) as [WriteFormat, string][]}
        onChange={setFormat}
      />
      {isPicture && path && !withheld && <Switch label={t.withPath} checked={withPath} onChange={setWithPath} />}
      {isPicture && hasCorridors && <Switch label={t.thin} checked={thin} onChange={setThin} />}
      {lost.length > 0 && (
        <div role="alert">
          <Notice>
            {file === undefined
              ? explainFormat(new MazeFormatError('notThinWalls', {}))
              : t.loses(lost.map((loss) => t.lost[loss as keyof typeof t.lost]))}
          </Notice>
        </div>
      )}
      {file && (isPicture ? <Picture file={file} mime={mime} /> : <Excerpt text={file as string} />)}
      <div class="actions row end">
        <Button icon="printer" onClick={() => openDialog(<PrintMazes room={room} />)}>
          {t.print}
        </Button>
        {!isPicture && (
          <Button icon="copy" disabled={!file} onClick={() => copyText(file as string)}>
            {common.copy}
          </Button>
        )}
        <Button
          kind="primary"
          icon="download"
          disabled={!file}
          onClick={() => file && download((name || 'maze') + ending, file, mime)}
        >
          {t.download}
        </Button>
      </div>
    </Dialog>
  );
}

function Excerpt({ text }: { text: string }) {
  const shown = text.length > MOST_PREVIEWED ? `${text.slice(0, MOST_PREVIEWED)}…` : text;
  return <textarea class="input code maze-text preview" readOnly aria-label={t.preview} value={shown} />;
}
