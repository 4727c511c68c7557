import { type Signal, signal } from '@preact/signals';
import { OutboxStorage } from './sdk/outbox/storage.ts';

const PREFIX = 'ratrace.';

/** Undefined where the browser blocks it. */
export const browserStorage = (() => {
  try {
    return localStorage;
  } catch {}
})();

/** The work in one room that this browser keeps. */
export const outboxStorageOf = (room: string) => browserStorage && new OutboxStorage(browserStorage, room);

/**
 * A signal that is kept in localStorage and shared with other tabs. Where storage is blocked or full, it lasts as long
 * as the page.
 */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const read = (): Value => {
    try {
      const value = JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
      return value !== null && value.constructor === initial?.constructor ? value : initial;
    } catch {
      return initial;
    }
  };
  let saved = read();
  const value = signal(saved);
  value.subscribe((next) => {
    if (next === saved) return;
    saved = next;
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(next));
    } catch {}
  });
  addEventListener('storage', ({ key }) => {
    if (key !== PREFIX + name) return;
    saved = read();
    value.value = saved;
  });
  return value;
}
