// What a game's module on the page must provide. Nothing here needs a race, a room or a connection.
import type { ComponentChildren, FunctionComponent } from 'preact';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { Reveal } from '../../../shared/play/reveal.ts';
import type { GameName } from '../../../shared/puzzles/games.ts';
import type { PuzzleSettings } from '../../../shared/puzzles/make.ts';
import type { Intro, Question } from '../../../shared/puzzles/puzzle.ts';
import type { Exercise } from '../files/sheets.tsx';
import type { Answer } from './answer.ts';
import type { Picture } from './game-picture.tsx';
import type { Costume } from './rats.ts';

/** A question with its maze unpacked. */
export interface Posed<Name extends GameName = GameName> {
  question: Question<Name>;
  maze: Maze;
}

export interface PlayProps<Name extends GameName = GameName> extends Posed<Name> {
  task: string;
  /** This person's answer, if they play. */
  cells: number[] | null;
  /** The same answer, while it may still be changed. */
  open: Answer | null;
  children(board: ComponentChildren, progress: string): ComponentChildren;
}

export interface RevealProps<Name extends GameName = GameName> extends Posed<Name> {
  reveal: Reveal;
  /** This person's answer, if they gave one. */
  own: number[] | null;
  /** This person's id among the reveal's runs. Their rat runs `own` instead. */
  me?: number;
  costume?(id: number): Partial<Costume>;
}

export interface PageGame<Name extends GameName = GameName> {
  /** `right` replaces the usual headline for a right answer. `proven` is the reveal's. */
  words: { name: string; about: string; best(length: string, proven?: boolean): string; right?: string };
  picture: Picture;
  task(intro: Intro<Name>): string;
  /** The answer before the first move. */
  blank(maze: Maze): number[];
  canSubmit(maze: Maze, cells: number[]): boolean;
  Play: FunctionComponent<PlayProps<Name>>;
  Reveal: FunctionComponent<RevealProps<Name>>;
  /** What was wrong with an answer, or null if it matches the best. */
  shortfall(props: RevealProps<Name>, own: number[]): string | null;
  /** Shown under the task. `terse` is for the projector. */
  Hint?: FunctionComponent<{ intro: Intro<Name>; maze?: Maze | null; terse?: boolean }>;
  /** What differs when the puzzle is printed. */
  onPaper?(posed: Posed<Name>): Partial<Exercise>;
  Example?: FunctionComponent<{ intro: Intro<Name> }>;
  Settings?: FunctionComponent<{ settings: PuzzleSettings; choose(changes: Partial<PuzzleSettings>): void }>;
}
