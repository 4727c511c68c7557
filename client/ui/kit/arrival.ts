import { useLayoutEffect, useRef } from 'preact/hooks';

/** Focuses the first of `selectors` in a new screen, so that keys work and a screen reader announces it. */
export function useArrival(...selectors: string[]) {
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const found = selectors.map((selector) => screen.current?.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }, []);
  return screen;
}
