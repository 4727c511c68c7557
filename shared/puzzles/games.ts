import { detour } from './detour.ts';
import type { Game } from './game.ts';
import { rat } from './rat.ts';
import { reroute } from './reroute.ts';
import { shortest } from './shortest.ts';

/** In the order in which a mix plays them. */
export const games = { shortest, rat, reroute, detour };

export type GameName = keyof typeof games;
export const gameNames = Object.keys(games) as GameName[];
export const gameOf = (name: GameName): Game => games[name];
