import type { ComponentChildren, ComponentType, FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { common } from '../../i18n/common.ts';
import { Button, Notice } from './controls.tsx';
import { Dialog } from './dialog.tsx';

type Frame = FunctionComponent<{ children: ComponentChildren }>;

const Centred: Frame = ({ children }) => <div class="waiting">{children}</div>;
const InDialog: Frame = ({ children }) => <Dialog title={common.loading}>{children}</Dialog>;

export function Spinner() {
  return <span class="spinner" role="img" aria-label={common.loading} />;
}

/**
 * How long to leave the link alone before a prefetch. A page that was slow to load is on a busy link, most likely with
 * classmates who are still opening it. The random share keeps them from all fetching at once.
 */
function quietMs(): number {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return (load?.domContentLoadedEventStart ?? 0) * (1 + 2 * Math.random());
}

/** A component whose code is fetched when it is first shown. If that fails it says so, and can be tried again. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Waiting = Centred,
): FunctionComponent<Props> & { prefetch(): void } {
  let Loaded: ComponentType<Props> | undefined;
  let fetching: Promise<void> | undefined;
  let prefetched = false;
  // There is one try for each load of the page. A second would skip a style sheet that never came.
  const fetchOnce = () => {
    fetching ??= load().then((component) => {
      Loaded = component;
    });
    return fetching;
  };
  const prefetch = () => {
    setTimeout(() => {
      prefetched ||= !fetching;
      fetchOnce().catch(() => {});
    }, quietMs());
  };
  const View: FunctionComponent<Props> = (props) => {
    const [, setOutcome] = useState({});
    const [failed, setFailed] = useState(false);
    const fetchCode = async (again: boolean) => {
      setFailed(false);
      try {
        await fetchOnce();
        setOutcome({});
      } catch {
        // Many browsers remember a failed import until the page is reloaded, and an upgraded server has other files.
        // Reloading loses nothing, but only if the server is there.
        if (again && (await fetch('/healthz').catch(() => null))?.ok) location.reload();
        setFailed(true);
      }
    };
    useEffect(() => {
      // After a prefetch, showing it is already the second try.
      if (!Loaded) fetchCode(prefetched);
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return (
      <Waiting>
        {failed ? (
          <>
            <Notice tone="bad">{common.loadFailed}</Notice>
            <Button onClick={() => fetchCode(true)}>{common.retry}</Button>
          </>
        ) : (
          <Spinner />
        )}
      </Waiting>
    );
  };
  return Object.assign(View, { prefetch });
}

export function dialogOnDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  return onDemand(load, InDialog);
}
