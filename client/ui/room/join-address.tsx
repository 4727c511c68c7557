import { signal } from '@preact/signals';
import { shareWords as t } from '../../i18n/hosting.ts';
import { sharing } from '../../sdk/index.ts';
import { here } from '../browser/route.ts';
import { into, Select } from '../kit/controls.tsx';
import { useReply } from '../kit/use-reply.tsx';

/** Which of the server's addresses this person picked, if not the likeliest. */
const picked = signal('');

/**
 * Where other people find this server: `origin`, and `site`, which is that as a person types it. Until the server has
 * said, both are '' and `instead` is to be shown. `chooser` picks another address, if it has several.
 */
export function useJoinAddress() {
  const { reply, instead } = useReply(() => sharing(here));
  const all = reply ? [reply.origin, ...reply.others] : [''];
  const origin = all.includes(picked.value) ? picked.value : all[0];
  const options = all.map((one) => [one, one] as const);
  const chooser = all.length > 1 && (
    <Select label={t.address} value={origin} options={options} onChange={into(picked)} />
  );
  return { instead, reach: reply?.reach, origin, site: origin.replace(/^https?:\/\//, ''), chooser };
}
