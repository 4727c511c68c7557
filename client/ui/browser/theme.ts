import { effect, signal } from '@preact/signals';
import { showThinWalls } from '../../board/palette.ts';
import { language } from '../../i18n/language.ts';
import { stored } from '../../storage.ts';

export const themes = ['system', 'light', 'dark'] as const;
export const theme = stored<(typeof themes)[number]>('theme', 'system');
export const thinWalls = stored('thin-walls', false);

/** Keeps the document's theme, walls and language as the person has chosen them. */
export function followPreferences(): void {
  const query = matchMedia('(prefers-color-scheme: dark)');
  const systemIsDark = signal(query.matches);
  query.onchange = () => {
    systemIsDark.value = query.matches;
  };
  effect(() => {
    const system = systemIsDark.value ? 'dark' : 'light';
    document.documentElement.dataset.theme = theme.value === 'system' ? system : theme.value;
  });
  effect(() => {
    // If the code does not load, the walls stay blocks.
    showThinWalls(() => thinWalls.value).catch(() => {});
  });
  effect(() => {
    document.documentElement.lang = language.value;
  });
}
