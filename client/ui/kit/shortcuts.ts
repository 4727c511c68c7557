import { useLayoutEffect, useRef } from 'preact/hooks';
import { dialog } from './dialog.tsx';

/** The name of the key that `Mod` stands for. */
export const MOD = /Mac|iPhone|iPad/.test(navigator.platform) ? '⌘' : 'Ctrl';

/** A slider, a switch or a list keeps the focus after a click, and takes no text. */
export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type=radio], [type=checkbox], [type=range])');

/** Keys such as `p`, `?`, `Mod+z` or `Mod+Shift+z`. They rest while a dialog is open or someone types. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || dialog.value || isTyping(event)) return;
      const held = event.ctrlKey || event.metaKey ? `Mod+${event.shiftKey ? 'Shift+' : ''}` : '';
      const action = latest.current[held + (event.key.length === 1 ? event.key.toLowerCase() : event.key)];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
