import { routeAt } from '../../../shared/routes.ts';

/** The path that the server is under, such as `/maze`, or ''. The server writes it into the page's `<base>`. */
export const root = new URL(document.baseURI).pathname.slice(0, -1);
/** The address of this page's server. */
export const here = location.origin + root;

/** An address's path below the root. A server that is opened directly, past its proxy, also answers with no root. */
export function pageOf({ pathname }: URL | Location): string {
  return `${pathname}/`.startsWith(`${root}/`) ? pathname.slice(root.length) || '/' : pathname;
}

/** The room that an address names, or the join code. */
export function routeOf(url: URL | Location): { room?: string; code?: string } {
  const route = routeAt(pageOf(url));
  if (route?.page === 'room') return { room: route.id };
  return route?.page === 'join' && url.hash ? { code: url.hash.slice(1) } : {};
}
