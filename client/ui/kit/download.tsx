import { dialog, openDialog } from './dialog.tsx';
import { dialogOnDemand } from './on-demand.tsx';

export const blobUrl = (content: string | Uint8Array, type: string): string =>
  URL.createObjectURL(new Blob([content as BlobPart], { type }));

/** WeChat's browser, where a scanned code opens, can neither download nor print. */
export const isInWeChat = /MicroMessenger/.test(navigator.userAgent);

const SaveByHand = dialogOnDemand(async () => (await import('./save-by-hand.tsx')).SaveByHand);

/** Saves a file, and says so. Where it cannot, it shows the content, to be saved by hand. */
export function download(name: string, content: string | Uint8Array, type: string): boolean {
  if (isInWeChat) {
    openDialog(<SaveByHand content={content} type={type} back={dialog.peek()} />);
    return false;
  }
  const href = blobUrl(content, type);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** A file's name, without its ending. The Swedish format is 2027-01-31 14:05, so such files sort by time. */
export function datedName(words: string, time: number): string {
  const safe = words.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim();
  return `${safe} ${new Date(time).toLocaleString('sv').slice(0, 16).replace(':', '')}`;
}
