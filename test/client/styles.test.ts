import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const textOf = (folder, ending) =>
  (folder === 'race' ? ['race', 'puzzles'] : [folder])
    .flatMap((one) => readdirSync(`client/ui/${one}`).map((name) => `client/ui/${one}/${name}`))
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(name, 'utf8'))
    .join('\n');

const parts = ['draw', 'learn', 'race', 'welcome'];

// Style sheets stay loaded, and Race's is fetched ahead, so a shared name restyles another screen.
test.each(parts)('a class that %s styles everywhere is used by no other part', (part) => {
  const styled = [...textOf(part, '.css').matchAll(/^\.([\w-]+)(?: \{|,)/gm)].map(([, name]) => name);
  expect(styled).not.toEqual([]);
  for (const other of [...parts, 'files', 'kit', 'room'].filter((name) => name !== part)) {
    const used = [...textOf(other, '.tsx').matchAll(/class=(?:"|\{`)([\w -]+)/g)].flatMap(([, names]) =>
      names.split(' '),
    );
    expect(
      styled.filter((name) => used.includes(name)),
      `used in ${other}`,
    ).toEqual([]);
  }
});
