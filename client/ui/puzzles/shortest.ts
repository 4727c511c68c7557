import { shortestWords as words } from '../../i18n/race-games.ts';
import type { PageGame } from './game.ts';
import { tracing } from './tracing.tsx';

export const shortest: PageGame<'shortest'> = {
  ...tracing,
  words,
  picture: { walls: 'M10 10h20', path: 'M0 0v20h40' },
  task: () => words.task,
};
