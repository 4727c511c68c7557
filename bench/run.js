// npm run bench -- [--json] [--quick] [SUITE[:CASE] ...]
import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const SUITES = ['solver', 'network', 'rooms', 'features', 'page'];
const flag = { type: 'boolean', default: false };
const { values, positionals } = parseArgs({ options: { json: flag, quick: flag }, allowPositionals: true });

/** Each suite has a process of its own, so that none inherits another's heap. */
async function runApart(name) {
  if (!SUITES.includes(name.split(':')[0]))
    throw new Error(`there is no suite "${name}"; pick from ${SUITES.join(', ')}`);
  console.error(`Measuring ${name}…`);
  const args = [name, ...(values.quick ? ['--quick'] : [])];
  const child = fork(fileURLToPath(import.meta.url), args, {
    stdio: ['ignore', 2, 2, 'ipc'],
    serialization: 'advanced',
  });
  const [rows] = await Promise.race([once(child, 'message'), once(child, 'exit')]);
  if (!Array.isArray(rows)) throw new Error(`the suite ${name} failed`);
  return rows;
}

function print(rows) {
  const short = (value) => (value === undefined || value === null ? '' : `${Number(value.toPrecision(3))}`);
  const cells = rows.map((row) => [
    row.case,
    row.ours === Infinity ? 'too slow' : `${short(row.ours)} ${row.unit}`,
    row.peerName ? `${row.peer === Infinity ? 'too slow' : short(row.peer)} (${row.peerName})` : '',
    Number.isFinite(row.ratio) ? `${short(row.ratio)}x` : '',
    row.target ? `${row.met ? 'met' : 'MISSED'}: ${row.target}` : '',
  ]);
  const table = [['Case', 'Ours', 'Beside', 'Ratio', 'Target'], ...cells];
  const widths = table[0].map((_, column) => Math.max(...table.map((line) => line[column].length)));
  for (const line of table)
    console.log(
      line
        .map((text, column) => text.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
  console.log();
}

if (process.send) {
  const [suite, only] = positionals[0].split(':');
  const { run } = await import(`./${suite}/index.js`);
  process.send(await run({ quick: values.quick, only }), () => process.exit());
} else {
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  if (!existsSync(`${cwd}/node_modules`)) execSync('npm ci --ignore-scripts', { cwd, stdio: ['ignore', 2, 2] });
  const rows = [];
  for (const name of positionals.length > 0 ? positionals : SUITES) rows.push(...(await runApart(name)));
  const [targets, details] = [rows.filter((row) => !row.detail), rows.filter((row) => row.detail)];
  const machine = `${cpus().length} x ${cpus()[0].model}, Node ${process.version}`;
  if (values.json) console.log(JSON.stringify({ machine, targets, details }, null, 2));
  else {
    [details, targets].filter((some) => some.length > 0).forEach(print);
    console.log(machine);
  }
}
