import './puzzles.css';
import type { GameName } from '../../../shared/puzzles/games.ts';
import { detour } from './detour.tsx';
import type { PageGame } from './game.ts';
import { rat } from './rat.tsx';
import { reroute } from './reroute.tsx';
import { shortest } from './shortest.ts';

export const games: { [Name in GameName]: PageGame<Name> } = { shortest, rat, reroute, detour };

/** Pass its parts only a question or an intro of that same game. */
export const gameOf = (name: GameName) => games[name] as PageGame;
