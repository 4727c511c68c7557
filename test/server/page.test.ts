import { get } from 'node:http';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { serve } from '../harness.ts';

const ask = (url, headers = {}) =>
  new Promise((resolve) => get(url, { headers }, resolve)).then(async (response) => ({
    status: response.statusCode,
    headers: response.headers,
    body: Buffer.concat(await response.toArray()),
  }));

test('the page and its script come packed as the browser asks, and are the same inside', async () => {
  const { origin } = await serve();
  const [script] = /\/assets\/[\w-]+\.js/.exec((await ask(origin)).body);
  for (const url of [`${origin}/r/any`, origin + script]) {
    const plain = await ask(url);
    expect(plain.headers['content-encoding']).toBeUndefined();
    for (const [accepted, encoding, unpack] of [
      ['gzip, deflate', 'gzip', gunzipSync],
      ['gzip, br;q=0', 'gzip', gunzipSync],
      ['gzip, deflate, br', 'br', brotliDecompressSync],
    ]) {
      const { headers, body } = await ask(url, { 'Accept-Encoding': accepted });
      expect(headers).toMatchObject({ 'content-encoding': encoding, 'content-type': plain.headers['content-type'] });
      expect(headers.vary).toBe('Accept-Encoding');
      expect(unpack(body).equals(plain.body)).toBe(true);
    }
  }
});

test('the page allows only its own inline code, and nothing that is missing may be cached', async () => {
  const { origin } = await serve();
  const { headers } = await ask(`${origin}/join`);
  expect(headers['content-security-policy']).toMatch(
    /script-src 'self' 'sha256-[^']+';style-src 'self' 'sha256-[^']+';/,
  );
  expect(headers['content-security-policy']).not.toMatch(/unsafe/);
  for (const path of ['/assets/gone.js', '/nowhere', '/r/', '/join/more']) {
    const missing = await ask(origin + path);
    expect([missing.status, missing.headers['cache-control'] ?? 'no-store']).toEqual([404, 'no-store']);
  }
});

test('a browser must check the page on each visit, and is sent it only if it has changed', async () => {
  const { origin } = await serve();
  for (const path of ['/', '/r/any', '/c/any', '/join', '/daily/2025-01-31']) {
    const { status, headers } = await ask(origin + path);
    expect([status, headers['cache-control']]).toEqual([200, 'no-cache']);
    expect((await ask(origin + path, { 'If-None-Match': headers.etag })).status).toBe(304);
    expect((await ask(origin + path, { 'If-None-Match': '"older"' })).status).toBe(200);
  }
});

test('/version.txt is not found, which makes an older page that a browser has kept reload', async () => {
  const { origin } = await serve();
  expect((await ask(`${origin}/version.txt`)).status).toBe(404);
});
