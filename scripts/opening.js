import { build } from 'vite';

const CONNECT = 'client/ui/opening/connect.ts';
const DIAL = 'client/sdk/connection/dial.ts';
/** The modules that unpack what the server sends. */
const UNPACKERS = /shared\/(wire\/|encoding\/packed-)/;

/**
 * A Vite plugin that starts two scripts ahead of the page's entry, so that the round trips of joining a room pass while
 * the entry is on its way: `CONNECT`, built by itself into the HTML, and the chunk named `join`. The entry's styles go in
 * the HTML too, since a third connection from each phone overfills the narrow link that a class shares.
 */
export function opening(target) {
  return {
    name: 'opening',
    apply: 'build',
    // A module is in one chunk, with all of it that anything uses. So what joins a room has its own copy of fflate, and
    // does not carry the code for writing files and workbooks.
    resolveId: {
      order: 'pre',
      async handler(source, importer) {
        if (source === 'fflate' && UNPACKERS.test(importer))
          return `${(await this.resolve(source, importer)).id}?unpack`;
      },
    },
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
      const sheet = Object.values(bundle).find(({ fileName }) => /\/index-.*\.css$/.test(fileName));
      const [link] = html.match(/<link rel="stylesheet".*?>/);
      const styles = `<style>${sheet.source}</style>`;
      // Parts that load on demand still ask for the file, and a second copy of its rules would override theirs.
      sheet.source = '';
      return html.replace('<!-- opening -->', () => tags).replace(link, () => styles);
    },
  };
}
