import { computed } from '@preact/signals';
import { stored } from '../storage.ts';

export const languages = { en: 'English', 'zh-Hans': '中文' };
export type Language = keyof typeof languages;

export const chosenLanguage = stored('language', '');

export const language = computed((): Language => {
  const wanted = [chosenLanguage.value, ...navigator.languages].find((tag) => /^(en|zh)\b/.test(tag));
  return wanted?.startsWith('zh') ? 'zh-Hans' : 'en';
});

/**
 * One area's words in both languages. The Chinese must have every key of the English, or the type check fails.
 * Reading a key gives it in the present language, and a component that read it follows a switch.
 */
export function translated<Words extends object>(english: Words, chinese: NoInfer<Words>): Words {
  return new Proxy(english, { get: (_, key) => (language.value === 'en' ? english : chinese)[key as keyof Words] });
}

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** Both languages write numbers the same way. */
export const number = (value: number): string => numbers.format(value);

/** For English: `counted(1, 'step')` is "1 step", and `counted(2, 'step')` is "2 steps". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;

/** Joins the sentences that there are. Chinese has no space after a full stop. */
export const paragraph = (sentences: unknown[]): string =>
  sentences.filter(Boolean).join(language.value === 'en' ? ' ' : '');

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(language.value, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

/** A join code in groups of four, to be read out or copied from a screen. */
export const spacedCode = (code: string): string => code.replace(/\d{4}(?=\d)/g, '$& ');
