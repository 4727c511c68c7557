const RETRY_MS = 2000;
/** Reloads in a row. A file that can be fetched but never runs, as behind some filters, must not reload for ever. */
const MOST_RELOADS = 2;

/** The count is kept in the history entry, which outlasts a reload even where storage is blocked. */
const reloads = (): number => history.state?.reloads ?? 0;
const setReloads = (count: number) => history.replaceState({ ...history.state, reloads: count }, '');

/** A 404 is an answer too: the server has been upgraded, and its new HTML names other files. */
async function isAnswered(url: string): Promise<boolean> {
  try {
    const response = await fetch(url, { cache: 'no-cache' });
    await response.arrayBuffer();
    return response.status < 500;
  } catch {
    return false;
  }
}

/** Reloading while the server is out of reach would swap our page for the browser's error page. */
async function reloadWhenAnswered(urls: string[]): Promise<void> {
  const answers = await Promise.all(urls.map(isAnswered));
  if (answers.every(Boolean)) {
    setReloads(reloads() + 1);
    location.reload();
  } else setTimeout(reloadWhenAnswered, RETRY_MS, urls);
}

function showNotice(isRetrying: boolean): void {
  const { content } = document.getElementById('load-failed') as HTMLTemplateElement;
  const [notice, button] = content.querySelectorAll<HTMLElement>('main, button');
  button.onclick = () => location.reload();
  for (const unwanted of notice.querySelectorAll(isRetrying ? '.stopped' : '.retrying')) unwanted.remove();
  document.body.replaceChildren(notice);
}

/**
 * If a script that the HTML names fails to load, says so in place of the page and tries again. Many browsers
 * remember a failed module until the page is reloaded, which loses nothing this early.
 */
export function retryFailedFiles(): void {
  const failed = new WeakSet<EventTarget>();
  let files: HTMLScriptElement[] = [];
  const isShowingApp = () => document.getElementById('app') !== null;
  const check = () => {
    if (!files.some((file) => failed.has(file)) || !isShowingApp()) return;
    const mayReload = reloads() < MOST_RELOADS;
    const urls = files.map(({ src }) => src);
    showNotice(mayReload);
    if (mayReload) setTimeout(reloadWhenAnswered, RETRY_MS, urls);
  };
  const noteFailure = ({ target }: Event) => {
    if (target) failed.add(target);
    check();
  };
  // The HTML has been parsed and its module has not run, so the list has none of the files that load on demand.
  const listFiles = () => {
    files = [...document.querySelectorAll<HTMLScriptElement>('script[src]')];
    check();
  };
  addEventListener('error', noteFailure, { capture: true });
  document.addEventListener('readystatechange', listFiles, { once: true });
  addEventListener('load', () => {
    if (isShowingApp() && reloads() > 0) setReloads(0);
  });
}
