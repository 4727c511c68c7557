import './files.css';
import { useEffect, useMemo } from 'preact/hooks';
import { exportWords } from '../../i18n/editor.ts';
import { blobUrl } from '../kit/download.tsx';

/** The preview of a picture that we wrote. */
export function Picture({ file, mime }: { file: string | Uint8Array; mime: string }) {
  const url = useMemo(() => blobUrl(file, mime), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img class="preview" src={url} alt={exportWords.preview} />;
}
