// What this browser keeps of its attempts at challenges.
import type { Cell } from '../../../shared/maze/maze.ts';
import { newToken } from '../../sdk/index.ts';
import { stored } from '../../storage.ts';

/** By challenge. */
const tokens = stored<Record<string, string>>('attempts', {});

/** The answer so far to the round that was played last, and when it was drawn. The server may not have it yet. */
export const draft = stored<{ of?: string; cells?: Cell[]; at?: number }>('attemptDraft', {});

export function rememberToken(id: string, token: string): void {
  tokens.value = { ...tokens.peek(), [id]: token };
}

/** It is made before joining, so that a join whose reply is lost is not a second attempt. */
export function tokenFor(id: string): string {
  if (!tokens.peek()[id]) rememberToken(id, newToken());
  return tokens.peek()[id];
}
