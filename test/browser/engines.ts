// Browsers of three engines behind one small interface: `open`, `run` a script, `drag` the mouse, `type`, `close`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { expect } from 'vitest';
import { findProgram } from '../needs.ts';
import { freePort } from '../postgres.js';
import { chromiumPath } from './chromium.js';
import { agingScript } from './oldest.ts';

const SIZE = { width: 1280, height: 800 };

async function withPuppeteer(options, firstScript) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: SIZE });
  const page = await browser.newPage();
  if (firstScript) await page.evaluateOnNewDocument(firstScript);
  return {
    open: (link) => page.goto(link),
    run: (script) => page.evaluate(script),
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

/** WebKitGTK speaks only classic WebDriver, and needs a screen. */
async function webKit() {
  const screen = spawn(findProgram('Xvfb'), ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp']);
  const DISPLAY = `:${String(await once(screen.stdout, 'data')).trim()}`;
  const port = await freePort();
  const env = { ...process.env, DISPLAY, LANGUAGE: 'en', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn(findProgram('WebKitWebDriver'), [`--port=${port}`], { env, stdio: 'ignore' });
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect.poll(() => send('/status')).toBeTruthy();
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, SIZE);
  const act = (type, actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const move = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    open: (url) => send(`${session}/url`, { url }),
    run: (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    drag: ([first, ...rest]) => act('pointer', [move(first), down, ...rest.map(move), up]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    async close() {
      await send(session, undefined, 'DELETE');
      driver.kill();
      screen.kill();
    },
  };
}

const firefoxPath = findProgram('firefox-esr') ?? findProgram('firefox');
const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const aged = (browser) => () => withPuppeteer({ executablePath: chromiumPath, args }, agingScript(browser));

/** Each engine: whether it is installed, and how to start it. */
export const engines = {
  Firefox: [firefoxPath, () => withPuppeteer({ browser: 'firefox', executablePath: firefoxPath })],
  'WebKit with Xvfb': [findProgram('WebKitWebDriver') && findProgram('Xvfb'), webKit],
  'Chromium, less what Chrome 87 lacks': [chromiumPath, aged('chrome')],
  'Chromium, less what iOS 15 lacks': [chromiumPath, aged('safari_ios')],
};
