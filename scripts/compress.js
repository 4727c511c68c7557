import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzipSync } from 'node:zlib';
import { gzipAsync } from '@gfx/zopfli';

/** Writes a .gz and a .br beside each text file of the page, packed harder than a server has time for. */
export async function compressAll(folder) {
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|css|svg)$/.test(name));
  const compress = async (name) => {
    const file = join(folder, name);
    const bytes = readFileSync(file);
    writeFileSync(`${file}.br`, await promisify(brotliCompress)(bytes));
    // Zopfli's gzip is 4% smaller and slow to make, so it is only for what a first visit waits for.
    const isFirst = html.includes(`"./${name.replaceAll('\\', '/')}"`);
    writeFileSync(`${file}.gz`, isFirst ? await gzipAsync(bytes, { numiterations: 3 }) : gzipSync(bytes, { level: 9 }));
  };
  await Promise.all(names.map(compress));
}
