// On a slow link, each file that a page asks for leaves the link idle for a round trip. So the first response carries
// the styles and the scripts that connect and join, and keeps the link busy until the rest of the script begins to come.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { Script } from 'node:vm';

/** The bundler's own few functions are a chunk that the others import. */
const isInline = (file) => /^(inline\d+|rolldown-runtime)-/.test(basename(file));
const globalOf = (file) => basename(file, '.js').replaceAll('-', '_');

/** A script in the HTML cannot be imported, so its exports are copied to a global. They must be constants. */
const readGlobals = (code) =>
  code.replace(/import\s*(?:\{([^}]*)\}\s*from\s*)?"\.\/([\w-]+\.js)";?/g, (statement, list = '', file) =>
    isInline(file) ? list && `const{${list.replaceAll(' as ', ':')}}=${globalOf(file)};` : statement,
  );

function scriptTag({ fileName, code }) {
  const setGlobal = (_, list) => `;self.${globalOf(fileName)}={${list.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')}}`;
  const body = code
    .replace(/export\s*\{([^}]*)\};?\s*$/, setGlobal)
    // WebKit would resolve a relative address against the page's own, and not its <base>.
    .replace(/import\((["'`])\.\//g, 'import(document.baseURI+$1assets/')
    .replaceAll('import.meta', '({url:document.baseURI+"assets/"})')
    .replace(/<(?=\/script|!--)/gi, '\\x3c');
  const script = `(()=>{"use strict";${body}})()`;
  try {
    new Script(script);
  } catch ({ message }) {
    throw new Error(`${fileName} cannot be a script in the HTML: ${message}`);
  }
  return `<script>${script}</script>`;
}

/** A Vite plugin. Each of `modules` becomes a script in the HTML, in order, with all it imports that no earlier one has. */
export function firstResponse(modules) {
  return {
    name: 'first-response',
    apply: 'build',
    config() {
      const groups = modules.map((file, index) => ({
        name: `inline${index}`,
        test: (id) => id.endsWith(file),
        priority: modules.length - index,
      }));
      // The rest of what a first visit needs is one file.
      groups.push({ name: 'index', tags: ['$initial'] });
      // Code that loads later need not fetch what has asked for it.
      const resolveDependencies = (_, files) =>
        files.filter((file) => !isInline(file) && !/^index-.*js$/.test(basename(file)));
      const rolldownOptions = { output: { codeSplitting: { groups } } };
      return { build: { modulePreload: { polyfill: false, resolveDependencies }, rolldownOptions } };
    },
    transformIndexHtml: {
      order: 'post',
      // Otherwise code that loads later would fetch the inlined styles again.
      handler: (_, { chunk }) => chunk.viteMetadata.importedCss.clear(),
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
        for (const chunk of chunks) chunk.code = readGlobals(chunk.code);
        const place = ({ name }) => Number(/\d+$/.exec(name)?.[0] ?? -1);
        const inlined = chunks.filter(({ fileName }) => isInline(fileName)).sort((a, b) => place(a) - place(b));
        const tags = inlined.map(scriptTag);
        // Asked for any sooner, the main script would fill the link's queue ahead of the socket's handshake.
        const [main] = /<script type="module".*?<\/script>/.exec(page.source);
        tags.splice(inlined.findIndex(({ name }) => name === 'inline0') + 1, 0, main);
        const html = page.source
          .replace(main, '')
          .replace(/\s*<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g, (_, file) => {
            tags.push(`<style>${bundle[file].source}</style>`);
            inlined.push(bundle[file]);
            return '';
          })
          .replace('</head>', () => `${tags.join('\n')}\n</head>`);
        const version = createHash('sha256').update(html).digest('hex').slice(0, 16);
        page.source = html.replace('<title>', `<meta name="version" content="${version}" />\n    <title>`);
        this.emitFile({ type: 'asset', fileName: 'version.txt', source: version });

        for (const { fileName } of inlined) {
          const user = chunks.find(({ code }) => code.includes(basename(fileName)));
          if (user) this.error(`${user.fileName} needs ${fileName}, which is now part of the HTML`);
          delete bundle[fileName];
        }
      },
    },
  };
}
