import { build } from 'vite';

const CONNECT = 'client/ui/opening/connect.ts';
const DIAL = 'client/sdk/connection/dial.ts';

/**
 * A Vite plugin that starts two scripts ahead of the page's entry, so that the round trips of joining a room pass while
 * the entry is on its way: `CONNECT`, built by itself into the HTML, and the chunk named `join`.
 */
export function opening(target) {
  return {
    name: 'opening',
    apply: 'build',
    load(id) {
      if (id.endsWith(CONNECT)) return '';
      // A script in the HTML cannot be imported, so the page takes `dial`, and socket.io with it, from a global.
      if (id.endsWith(DIAL)) return 'export const { dial } = ratraceConnect;';
    },
    async transformIndexHtml(html, { bundle }) {
      const lib = { entry: CONNECT, name: 'ratraceConnect', formats: ['iife'] };
      const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { target, lib, write: false } });
      const join = Object.values(bundle).find(({ name }) => name === 'join');
      const tags = `<script>${output[0].code}</script>\n<script type="module" async src="./${join.fileName}"></script>`;
      return html.replace('<!-- opening -->', () => tags);
    },
  };
}
