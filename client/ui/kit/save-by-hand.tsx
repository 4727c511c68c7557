import Papa from 'papaparse';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { common } from '../../i18n/common.ts';
import { weChatWords as t } from '../../i18n/wechat.ts';
import { copyText } from './clipboard.ts';
import { Button } from './controls.tsx';
import { closeDialog, Dialog, openDialog } from './dialog.tsx';

interface Props {
  content: string | Uint8Array;
  type: string;
  /** The dialog to go back to. */
  back: VNode | null;
}

/** A download, in WeChat: a picture to press and hold, or text to copy. */
export function SaveByHand({ content, type, back }: Props) {
  const isText = typeof content === 'string';
  // A table is pasted as columns only if tabs divide them.
  const text = isText && (type === 'text/csv' ? tabbed(content) : content);
  return (
    <Dialog title={t.title}>
      <p>{isText ? t.copyInstead : t.holdPicture}</p>
      {!isText && <Picture file={new Blob([content as BlobPart], { type })} />}
      <p class="muted">{t.orBrowser}</p>
      <div class="actions row end">
        <Button onClick={() => (back ? openDialog(back) : closeDialog())}>{common.close}</Button>
        {text && (
          <Button kind="primary" icon="copy" data-focus onClick={() => copyText(text)}>
            {common.copy}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

const tabbed = (csv: string) => Papa.unparse(Papa.parse(csv).data, { delimiter: '\t' });

/** WeChat saves a picture from a `data:` address, but not from a `blob:` one. */
function Picture({ file }: { file: Blob }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const reader = new FileReader();
    reader.onload = () => setAddress(reader.result as string);
    reader.readAsDataURL(file);
  }, []);
  return <img class="by-hand" src={address} alt={t.picture} />;
}
