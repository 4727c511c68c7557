// Builds the page, the Node side and the library's types into dist/.
import { execSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { compressAll } from './compress.js';

rmSync('dist', { recursive: true, force: true });
await build({ mode: 'node' });
// npm sets this only when it first links the command, so a rebuild would lose it.
chmodSync('dist/node/cli.js', 0o755);
await build();
await compressAll('dist/page');
execSync('npx tsc --project tsconfig.types.json', { stdio: 'inherit' });
writeFileSync('dist/built', '');
