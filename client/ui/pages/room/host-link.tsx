import { common } from '../../../i18n/common.ts';
import { shareWords, hostLinkWords as t } from '../../../i18n/hosting.ts';
import { roomWords } from '../../../i18n/room.ts';
import type { Room } from '../../../sdk/index.ts';
import { noteHostLinkSaved } from '../../browser/memory.ts';
import { copyText } from '../../kit/clipboard.ts';
import { Button, Notice } from '../../kit/controls.tsx';
import { closeDialog, Dialog } from '../../kit/dialog.tsx';
import { download } from '../../kit/download.tsx';

/** It never shows the link, since this screen may be on a projector. */
export function HostLink({ room }: { room: Room }) {
  const name = room.settings.name || common.untitled;
  const link = () => room.links().host as string;
  const done = () => {
    noteHostLinkSaved(room);
    closeDialog();
  };
  const saveFile = () => {
    const text = `${t.file(name)}\n${link()}\n\n${shareWords.grants.host}\n`;
    if (download(`${t.file(name)}.txt`, text, 'text/plain')) done();
  };
  return (
    <Dialog title={roomWords.saveHostLink}>
      <p>{t.why}</p>
      <Notice>{shareWords.grants.host}</Notice>
      <div class="actions row end">
        <Button kind="quiet" onClick={done}>
          {t.noNeed}
        </Button>
        <Button icon="copy" onClick={() => copyText(link()) && done()}>
          {common.copy}
        </Button>
        <Button kind="primary" icon="download" data-focus onClick={saveFile}>
          {t.download}
        </Button>
      </div>
    </Dialog>
  );
}
