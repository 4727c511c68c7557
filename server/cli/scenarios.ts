// `ratrace solve` on a Moving AI scenario file.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseScenarios, type Scenario } from '../../shared/formats/index.ts';
import type { Maze } from '../../shared/maze/maze.ts';
import { search } from '../../shared/solvers/index.ts';
import { EXIT_NO } from './exit.ts';
import { parseFile, readMazeFile } from './files.ts';
import type { SolveFlags } from './options.ts';
import { showProgress } from './progress.ts';
import { cellText, costText, print } from './wording.ts';

export async function runScenarios(file: string, flags: SolveFlags): Promise<void> {
  const unused = (['from', 'to', 'draw', 'output', 'compare'] as const).find((flag) => flags[flag]);
  if (unused) throw new Error(`--${unused} does not apply to a scenario file`);
  const scenarios = await parseFile(file, parseScenarios);
  const mismatches = [];
  let loaded: { name: string; maze: Maze } | undefined;
  let solving = 0;
  for (const [index, scenario] of scenarios.entries()) {
    const { line, map, rows, cols, start, goal, cost: expected } = scenario;
    if (loaded?.name !== map)
      loaded = { name: map, maze: (await readMazeFile(flags.map ?? findMap(file, scenario), flags)).maze };
    const { maze } = loaded;
    if (maze.rows !== rows || maze.cols !== cols) {
      throw new Error(`${file}: line ${line}: it needs a map of ${rows} x ${cols}, not ${maze.rows} x ${maze.cols}`);
    }
    maze.start = start;
    maze.goals = [goal];
    const began = performance.now();
    const found = search(maze, flags);
    solving += performance.now() - began;
    const cost = found.path ? found.cost : null;
    if (cost === null || !matches(cost, expected)) mismatches.push({ line, start, goal, expected, cost });
    showProgress(index + 1, scenarios.length);
  }

  if (mismatches.length > 0) process.exitCode = EXIT_NO;
  const matched = scenarios.length - mismatches.length;
  const milliseconds = flags.time ? solving : undefined;
  if (flags.json) return print([JSON.stringify({ scenarios: scenarios.length, matched, mismatches, milliseconds })]);
  print([
    ...mismatches.map(({ line, start, goal, expected, cost }) => {
      const got = cost === null ? 'has no path' : `costs ${costText(cost)}`;
      return `Line ${line}: ${cellText(start)} to ${cellText(goal)} ${got}, but should cost ${expected}`;
    }),
    `${matched} of ${scenarios.length} scenarios match`,
    ...(flags.time ? [`Time: ${solving.toFixed(2)} ms`] : []),
  ]);
}

/** Published costs are rounded to six digits, or in older files to two decimals. */
function matches(cost: number, published: number): boolean {
  const isShort = published < 1000 && /\.\d\d?$/.test(`${published}`);
  return Math.abs(cost - published) <= (isShort || published >= 1000 ? 0.0051 + published * 5e-6 : 0.001);
}

function findMap(file: string, { map }: Scenario): string {
  const beside = [map, basename(map)].map((name) => join(dirname(file), name));
  const found = [...beside, file.replace(/\.scen$/i, ''), map].find((name) => existsSync(name));
  if (!found) throw new Error(`cannot find the map ${basename(map)} beside ${file}; name it with --map`);
  return found;
}
