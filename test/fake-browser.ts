// Stands in for one person's browser: its storage, its tabs and its network.
import { newToken } from '../client/sdk/index.ts';
import { enter, until, via } from './harness.ts';
import { proxyTo } from './proxy.ts';

export function memoryStorage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

export async function browserOn(server, link, name) {
  const [proxy, storage, token] = [await proxyTo(server), memoryStorage(), newToken()];
  const tabs = new Set();
  const browser = {
    storage,
    proxy,
    online: true,
    async open(otherLink = link) {
      // A tab that is discarded runs no more code, so what it writes from then on is dropped.
      let alive = true;
      const write =
        (method) =>
        (...args) =>
          alive && storage[method](...args);
      const own = Object.create(storage, {
        setItem: { value: write('setItem') },
        removeItem: { value: write('removeItem') },
      });
      const tab = await enter(via(otherLink, proxy), { name, token, storage: own });
      tabs.add(tab);
      return Object.assign(tab, {
        discard() {
          alive = false;
          tabs.delete(tab);
          tab.close();
        },
      });
    },
    async goOffline() {
      browser.online = false;
      proxy.filter = (link) => proxy.cut((other) => other === link);
      proxy.cut();
      await Promise.all([...tabs].map((tab) => until(tab, () => tab.status !== 'live')));
    },
    goOnline() {
      browser.online = true;
      proxy.filter = () => true;
      for (const tab of tabs) tab.checkConnection();
    },
  };
  return browser;
}
