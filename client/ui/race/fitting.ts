import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * For a wrapping list of limited height: a ref for it, and how many of its items do not fit. Those are made invisible,
 * so that none is cut in half.
 */
export function useFitting() {
  const list = useRef<HTMLUListElement>(null);
  const [cut, setCut] = useState(0);
  const measure = () => {
    const { children = [], clientHeight = 0 } = list.current ?? {};
    const items = [...children] as HTMLElement[];
    const fitting = items.filter((item) => item.offsetTop + item.offsetHeight <= clientHeight + 1).length;
    for (const [i, item] of items.entries()) item.style.visibility = i < fitting ? '' : 'hidden';
    setCut(items.length - fitting);
  };
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(list.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return { list, cut };
}
