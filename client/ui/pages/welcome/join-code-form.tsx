import { startWords as t } from '../../../i18n/start.ts';
import { navigate } from '../../browser/address.ts';
import { pageOf } from '../../browser/route.ts';
import { enterCode } from '../../browser/switching.ts';
import { Button } from '../../kit/controls.tsx';
import { Form } from '../../kit/form.tsx';

export function JoinCodeForm() {
  // A pupil's slip sends them to /join, since their code has letters, which a phone's keypad lacks.
  const hasLetters = pageOf(location).startsWith('/join');
  return (
    <Form
      class="join-code stack tight"
      onSubmit={async ({ code }) => navigate(await enterCode(code), { byCode: true })}
    >
      <label class="caption" for="code">
        {t.haveCode}
      </label>
      <div class="row">
        <input
          id="code"
          class="input"
          name="code"
          inputMode={hasLetters ? 'text' : 'numeric'}
          spellcheck={false}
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
