import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { Router } from 'express';
import { RoomError } from '../../shared/errors.ts';
import { routeAt } from '../../shared/routes.ts';
import { builtFile } from '../workers/thread.ts';
import { securityHeaders } from './security.ts';

/** Best first. Browsers ask for Brotli only on HTTPS and localhost. */
const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };
/** An asset's name has a hash of its content. */
const ASSET_CACHING = 'public, max-age=31536000, immutable';

/**
 * The built page, for a server under the path `root`. It does its own routing, so any other address gets it too, and it
 * says what is wrong there. Its files are read once, so that they still match each other and the policy after a new build
 * is installed under a running server.
 */
export function pageRoutes(root: string): Router {
  const folder = join(dirname(builtFile('node/cli.js')), '../page');
  const names = readdirSync(join(folder, 'assets')).map((name) => `/assets/${name}`);
  const assets = new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
  const html = readFileSync(join(folder, 'index.html'), 'utf8').replace('<base href="/"', `<base href="${root}/"`);
  const hashOf = (tag: string) => {
    const inline = new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(html)?.[1] ?? '';
    return `'sha256-${createHash('sha256').update(inline).digest('base64')}'`;
  };
  const allowInline = securityHeaders({ script: [hashOf('script')], style: [hashOf('style')] });

  return Router()
    .get('/assets/*name', (request, response) => {
      const { path } = request;
      if (!assets.has(path)) throw new RoomError('not-found');
      const packed = Object.entries(SUFFIXES).filter(([, suffix]) => assets.has(path + suffix));
      const [encoding, suffix] = packed.find(([name]) => request.acceptsEncodings(name)) ?? ['identity', ''];
      if (suffix) response.set('Content-Encoding', encoding);
      response.vary('Accept-Encoding').set('Cache-Control', ASSET_CACHING).type(extname(path));
      response.send(assets.get(path + suffix));
    })
    .get('/{*rest}', allowInline, (request, response) => {
      // A browser checks the page's ETag on each visit, so it learns at once of a server that was upgraded or has moved.
      if (routeAt(request.path)) response.set('Cache-Control', 'no-cache');
      else response.status(404).set('Cache-Control', 'no-store');
      response.send(html);
    });
}
