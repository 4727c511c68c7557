import { menuWords as t } from '../../../i18n/hosting.ts';
import type { Room } from '../../../sdk/index.ts';
import { Challenges } from '../../challenge/list.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { PastRaces } from '../../race/results.tsx';

/** For anyone but a host, who has these on the Class page. */
export function OwnResults({ room }: { room: Room }) {
  return (
    <Dialog title={t.myResults}>
      <Challenges room={room} />
      <PastRaces room={room} />
    </Dialog>
  );
}
