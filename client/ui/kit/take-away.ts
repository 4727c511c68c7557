import { common } from '../../i18n/common.ts';
import { toast } from './toasts.tsx';

/** Call it from a click; it says if it worked. It uses the old copy command, since a page on plain HTTP has no `navigator.clipboard`. */
export function copyText(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const holder = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  // The class `unseen` collapses white space, and the copy would lose it too.
  holder.style.whiteSpace = 'pre';
  // Outside an open dialog nothing can be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(holder);
  holder.select();
  holder.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  holder.remove();
  focused?.focus();
  if (copied) toast(common.copied);
  else toast(common.copyFailed, 'bad');
  return copied;
}

export const blobUrl = (content: string | Uint8Array, type: string): string =>
  URL.createObjectURL(new Blob([content as BlobPart], { type }));

export function download(name: string, content: string | Uint8Array, type: string): void {
  const href = blobUrl(content, type);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file's name, without its ending. The Swedish format is 2027-01-31 14:05, so such files sort by time. */
export function datedName(words: string, time: number): string {
  const safe = words.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim();
  return `${safe} ${new Date(time).toLocaleString('sv').slice(0, 16).replace(':', '')}`;
}
