import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { type Request, type Response, Router } from 'express';
import { RoomError } from '../../shared/errors.ts';
import { builtFile } from '../workers/thread.ts';
import { securityHeaders } from './security.ts';

/** Best first. Browsers ask for Brotli only on HTTPS and localhost. */
const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };
/** An asset's name has a hash of its content. */
const ASSET_CACHING = 'public, max-age=31536000, immutable';
/** A page that a browser has kept compares itself with `/version.txt`, and reloads if the server was upgraded. */
const PAGE_CACHING = 'private, max-age=2592000';

/**
 * The built page, for a server under the path `root`. It does its own routing, so any other address gets it too, and it
 * says what is wrong there. Its files are read once, so that they still match each other and the policy after a new build
 * is installed under a running server.
 */
export function pageRoutes(root: string): Router {
  const folder = join(dirname(builtFile('node/cli.js')), '../page');
  const names = [...readdirSync(folder), ...readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`)];
  const files = new Map(names.filter(extname).map((name) => [`/${name}`, readFileSync(join(folder, name))]));

  function send(request: Request, response: Response, path: string, caching: string): void {
    const packed = Object.entries(SUFFIXES).filter(([, suffix]) => files.has(path + suffix));
    const [encoding, suffix] = packed.find(([name]) => request.acceptsEncodings(name)) ?? ['identity', ''];
    if (suffix) response.set('Content-Encoding', encoding);
    response.vary('Accept-Encoding').set('Cache-Control', caching).type(extname(path));
    response.send(files.get(path + suffix));
  }

  const html = String(files.get('/index.html')).replace('<base href="/"', `<base href="${root}/"`);
  if (root) {
    files.set('/index.html', Buffer.from(html));
    files.set('/index.html.gz', gzipSync(html, { level: 9 })).set('/index.html.br', brotliCompressSync(html));
  }
  const hashesOf = (tag: string) =>
    [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(
      ([, text]) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
    );
  const allowInline = securityHeaders({ script: hashesOf('script'), style: hashesOf('style') });

  return Router()
    .get('/assets/*name', (request, response) => {
      if (!files.has(request.path)) throw new RoomError('not-found');
      send(request, response, request.path, ASSET_CACHING);
    })
    .get('/version.txt', (request, response) => send(request, response, '/version.txt', 'no-store'))
    .get('/{*rest}', allowInline, (request, response) => {
      const isPage = /^\/([rc]\/|(join|daily)\b|(index\.html)?$)/.test(request.path);
      send(request, response.status(isPage ? 200 : 404), '/index.html', isPage ? PAGE_CACHING : 'no-store');
    });
}
