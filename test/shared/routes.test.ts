import { expect, test } from 'vitest';
import { rootOf, routeAt } from '../../shared/routes.ts';

const PAGES = [
  ['/', 'welcome', ''],
  ['/index.html', 'welcome', ''],
  ['/join', 'join', ''],
  ['/join/', 'join', ''],
  ['/r/a_B-1', 'room', 'a_B-1'],
  ['/r/daily/', 'room', 'daily'],
  ['/c/join', 'challenge', 'join'],
  ['/daily', 'daily', ''],
  ['/daily/', 'daily', ''],
  ['/daily/2025-01-31', 'daily', '2025-01-31'],
];

test.each(PAGES)('%s is the page %s', (path, page, id) => {
  expect(routeAt(path)).toEqual({ page, id });
});

test.each(['/r', '/r/', '/r/a/b', '/r/a.b', '/c/', '/join/1', '/joined', '/daily-x', '/indexxhtml', '//', '/maze/r/a'])(
  '%s is no page',
  (path) => {
    expect(routeAt(path)).toBeUndefined();
  },
);

test.each(['', '/maze', '/school/joined', '/daily-maze'])(
  "the root '%s' is found from itself and from each page",
  (root) => {
    for (const [path] of [[''], ...PAGES]) expect(rootOf(root + path)).toBe(root);
  },
);
