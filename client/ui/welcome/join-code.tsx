import { common } from '../../i18n/common.ts';
import { explain } from '../../i18n/errors.ts';
import { welcome as t } from '../../i18n/welcome.ts';
import { linkForCode } from '../../sdk/index.ts';
import { navigate } from '../address.ts';
import { Button } from '../kit/controls.tsx';
import { Form } from '../kit/form.tsx';
import { Spinner } from '../kit/on-demand.tsx';
import { useReply } from '../kit/use-reply.tsx';
import { findLink } from '../opening/join.ts';
import { DeadEnd, Message } from './dead-end.tsx';

export function JoinCodeForm() {
  return (
    <Form
      class="join-code stack tight"
      onSubmit={async ({ code }) => navigate(await linkForCode(location.origin, code), { byCode: true })}
    >
      <label class="caption" for="code">
        {t.haveCode}
      </label>
      <div class="row">
        <input
          id="code"
          class="input"
          name="code"
          inputMode="numeric"
          autocomplete="off"
          placeholder={t.codeHint}
          maxLength={20}
          required
        />
        <Button type="submit">{t.join}</Button>
      </div>
    </Form>
  );
}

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
