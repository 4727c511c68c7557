import { startWords as t } from '../../../i18n/start.ts';
import { linkForCode } from '../../../sdk/index.ts';
import { navigate } from '../../browser/address.ts';
import { here } from '../../browser/route.ts';
import { Button } from '../../kit/controls.tsx';
import { Form } from '../../kit/form.tsx';

export function JoinCodeForm() {
  return (
    <Form
      class="join-code stack tight"
      onSubmit={async ({ code }) => navigate(await linkForCode(here, code), { byCode: true })}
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
