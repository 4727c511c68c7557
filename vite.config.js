import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { firstResponse } from './scripts/first-response.js';
import { ownCopies } from './scripts/own-copy.js';

/** Makes `import()` go through client/ui/kit/preload.ts. */
const retriedImports = {
  name: 'retried-imports',
  apply: 'build',
  enforce: 'pre',
  resolveId: (id) => (id === '\0vite/preload-helper.js' ? resolve('client/ui/kit/preload.ts') : null),
};

const OLDEST = ['chrome87', 'ios15', 'firefox91'];

const page = {
  root: 'client',
  // Every address is relative, so that one build can be served under any path.
  base: './',
  logLevel: 'warn',
  plugins: [
    retriedImports,
    firstResponse(['ui/opening/connect.ts', 'ui/opening/join.ts', 'board/board.ts', 'i18n/draw.ts']),
    ownCopies([
      { of: 'sdk/challenge.ts', importer: /challenge\/page\.tsx$/ },
      { of: 'fflate', importer: /shared\/(wire\/|encoding\/packed-)/ },
    ]),
  ],
  build: {
    outDir: '../dist/page',
    emptyOutDir: true,
    assetsInlineLimit: 0,

    // iOS 15 has class fields, but gets their scope wrong, so the scripts do without.
    target: ['es2020', ...OLDEST],
    cssTarget: OLDEST,
  },
};

const entries = {
  index: 'shared/index.ts',
  client: 'client/sdk/index.ts',
  cli: 'server/cli/main.ts',
  server: 'server/server.ts',
  // The benchmarks' light clients and bare server speak the wire with these.
  'wire/batch': 'shared/wire/batch.ts',
  'wire/delivery': 'shared/wire/delivery.ts',
  'wire/parser': 'shared/wire/parser.ts',
  'sqlite-worker': 'server/store/sqlite-worker.ts',
  'maze-worker': 'server/workers/maze-worker.ts',
  'read-process': 'server/workers/read-process.ts',
};

const node = {
  logLevel: 'warn',
  publicDir: false,
  // Every command loads these, and bundled they load sooner. Bundling commander would put Node's imports in the library.
  ssr: { noExternal: ['fast-png', 'fflate', 'iobuffer', 'jpeg-js'] },
  // fflate's Node build loads worker threads, which we never use and a browser lacks.
  resolve: { alias: [{ find: /^fflate$/, replacement: 'fflate/browser' }] },
  build: {
    ssr: true,
    license: { fileName: 'licenses.md' },
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      input: entries,
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'node' ? node : page));
