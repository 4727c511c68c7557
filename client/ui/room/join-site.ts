import { signal } from '@preact/signals';
import { sharing } from '../../sdk/index.ts';
import { useReply } from '../kit/use-reply.tsx';
import { here } from '../opening/route.ts';

/** Which of the server's addresses the host picked, if not the likeliest. */
export const pickedOrigin = signal<string | null>(null);

/** Where a class types the join code. `site` is `origin` as a person types it. */
export function useJoinSite() {
  const { reply: reach, instead } = useReply(() => sharing(here));
  const origin = pickedOrigin.value ?? reach?.origin;
  return { reach, instead, origin, site: origin && siteOf(origin) };
}

/** A server's address as people type it. */
export function siteOf(origin: string): string {
  return origin.replace(/^https?:\/\//, '');
}
