/** The room that an address names, or the join code. */
export function routeOf({ pathname, hash }: URL | Location): { room?: string; code?: string } {
  if (/^\/join\/?$/.test(pathname) && hash) return { code: hash.slice(1) };
  return { room: /^\/r\/([\w-]+)\/?$/.exec(pathname)?.[1] };
}
