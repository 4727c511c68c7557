import { common } from '../../../i18n/common.ts';
import { explain } from '../../../i18n/errors.ts';
import { welcome as t } from '../../../i18n/welcome.ts';
import { navigate } from '../../browser/address.ts';
import { Button } from '../../kit/controls.tsx';
import { DeadEnd, Message } from '../../kit/message.tsx';
import { Spinner } from '../../kit/on-demand.tsx';
import { useReply } from '../../kit/use-reply.tsx';
import { findLink } from '../../opening/join.ts';

/** Where the projector's QR code leads. */
export function JoinPage({ code }: { code: string }) {
  const { error, retry } = useReply(async () => {
    navigate(await findLink(code), { replace: true, byCode: true });
  });
  if (!error) {
    return (
      <Message title={t.joining}>
        <Spinner />
      </Message>
    );
  }
  return (
    <DeadEnd title={t.cannotOpen} cause={explain(error)}>
      <Button onClick={retry}>{common.retry}</Button>
    </DeadEnd>
  );
}
