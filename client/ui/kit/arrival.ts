import { useLayoutEffect, useRef } from 'preact/hooks';

/** Gives a ref for a new screen, and focuses `selector` in it, so that keys work and a screen reader announces it. */
export function useArrival(selector: string) {
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => screen.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }), []);
  return screen;
}
