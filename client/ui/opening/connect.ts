// The first script of the page. It needs only socket.io, and runs while the rest is still on its way.
import './polyfills.ts';
import { dialAhead } from '../../sdk/connection/dial.ts';
import { here, routeOf } from './route.ts';

/**
 * A browser keeps the page, so that a second visit need not wait for it. If the server has been upgraded since, the
 * page reloads. The answer takes fewer round trips than joining a room does, so nobody has drawn yet.
 */
async function reloadIfOutdated(): Promise<void> {
  const version = document.querySelector<HTMLMetaElement>('meta[name=version]')?.content;
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A reload always asks the server. A browser that cannot tell one apart might reload for ever.
  if (!version || !load || load.type === 'reload') return;
  const response = await fetch('version.txt', { cache: 'no-store' });
  if (response.status < 500 && (await response.text()) !== version) location.reload();
}

const { room, code } = routeOf(location);
if (room || code) dialAhead(here);
reloadIfOutdated().catch(() => {});
