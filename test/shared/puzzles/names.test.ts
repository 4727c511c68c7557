import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameNames } from '../../../shared/puzzles/games.ts';
import { solverNames } from '../../../shared/solvers/names.ts';

const sources = ['shared', 'server', 'client'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => /\.(tsx?|css)$/.test(path)),
);

/** A comparison of `mode` with the name, the name as a key of a table of games, or an import of its module. */
const uses = (name) => [
  `(mode|game)\\S* [!=]==? '${name}'`,
  `games(\\.${name}\\b|\\['${name}')`,
  `puzzles/${name}\\.tsx?'`,
  `data-(mode|game)="${name}"`,
];

test.each(gameNames)('only its own modules name the game %s', (name) => {
  // The game `shortest` shares its name with a solver, which is named in many places outside races.
  const isSolver = solverNames.includes(name);
  const naming = sources.filter((path) => {
    if (new RegExp(`/puzzles/(${name}|games)\\.tsx?$`).test(path)) return false;
    const quoted = !isSolver || /race|puzzles/.test(path) ? [`['"]${name}['"]`, `\\./${name}\\.tsx?'`] : [];
    return new RegExp([...uses(name), ...quoted].join('|')).test(readFileSync(path, 'utf8'));
  });
  expect(naming).toEqual([]);
});
