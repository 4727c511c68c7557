import { useEffect, useState } from 'preact/hooks';

/** True once `condition` has held for this long. */
export function useLasting(ms: number, condition = true): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = condition ? setTimeout(setLasted, ms, true) : undefined;
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}

const TICK_MS = 200;

/** The milliseconds from now until `endsAt`, or 0 once it is past, with a render several times a second. */
export function useMsUntil(endsAt: number | null, clock: { now(): number }): number {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = endsAt === null ? undefined : setInterval(() => tick({}), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  return Math.max(0, (endsAt ?? Infinity) - clock.now());
}
