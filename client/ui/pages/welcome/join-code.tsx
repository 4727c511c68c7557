import { explain } from '../../../i18n/errors.ts';
import { welcome as t } from '../../../i18n/welcome.ts';
import { navigate } from '../../browser/address.ts';
import { DeadEnd, Message } from '../../kit/message.tsx';
import { useReply } from '../../kit/use-reply.tsx';
import { findLink } from '../../opening/join.ts';

/** Where the QR code on the projector, or on a pupil's slip, leads. */
export function JoinPage({ code }: { code: string }) {
  const { error, retry } = useReply(async () => {
    navigate(await findLink(code), { replace: true, byCode: true });
  });
  return error ? <DeadEnd title={t.cannotOpen} cause={explain(error)} retry={retry} /> : <Message title={t.joining} />;
}
