import { chosenLanguage, language, languages } from '../../i18n/language.ts';
import { Button } from './controls.tsx';

/** Names the other language in that language, for someone who cannot read this one. */
export function LanguageSwitch({ class: name }: { class?: string }) {
  const other = language.value === 'en' ? 'zh-Hans' : 'en';
  const choose = () => {
    chosenLanguage.value = other;
  };
  return (
    <Button kind="quiet" class={name} icon="globe" lang={other} onClick={choose}>
      {languages[other]}
    </Button>
  );
}
