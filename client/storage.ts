import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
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

/** The names of all that is stored. */
export function storedNames(): string[] {
  const keys = Object.keys(browserStorage ?? {});
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export function erase(name: string): void {
  browserStorage?.removeItem(PREFIX + name);
}

/** Calls back when another tab has changed what is stored under this name. */
export function onStored(name: () => string, listener: () => void): void {
  addEventListener('storage', ({ key }) => key === PREFIX + name() && listener());
}

/**
 * A signal that is kept in localStorage and shared with other tabs. Where storage is blocked or full, it lasts as long
 * as the page. If its name is a signal too, it takes the value that is stored under each new name.
 */
export function stored<Value>(name: string | ReadonlySignal<string>, initial: Value): Signal<Value> {
  const key = typeof name === 'string' ? signal(name) : name;
  const read = (): Value => {
    try {
      const value = JSON.parse(localStorage.getItem(PREFIX + key.peek()) ?? 'null');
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
      localStorage.setItem(PREFIX + key.peek(), JSON.stringify(next));
    } catch {}
  });
  const reread = () => {
    saved = read();
    value.value = saved;
  };
  if (key === name) key.subscribe(reread);
  onStored(() => key.peek(), reread);
  return value;
}
