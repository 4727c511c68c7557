import { signal } from '@preact/signals';
import type { RoomErrorCode } from '../../../shared/errors.ts';
import type { Cell, Maze } from '../../../shared/maze/maze.ts';
import type { PageGame } from './game.ts';

/** Where an answer goes, such as a room. It reports a refusal itself, and rejects so that Submit works again. */
interface Recipient {
  draft?(cells: Cell[]): void;
  submit(cells: Cell[]): Promise<unknown>;
}

/** This person's answer to one puzzle, as they make it. */
export class Answer {
  readonly cells = signal<number[]>([]);
  /** Submit was pressed. The recipient may not have the answer yet. */
  readonly sent = signal(false);
  /** Why the last change was not made. */
  readonly refusal = signal<RoomErrorCode | null>(null);
  readonly maze: Maze;
  readonly blank: number[];
  readonly #game: PageGame;
  readonly #recipient: Recipient;

  constructor(game: PageGame, maze: Maze, recipient: Recipient, soFar?: Cell[]) {
    this.#game = game;
    this.#recipient = recipient;
    this.maze = maze;
    this.blank = game.blank(maze);
    this.cells.value = soFar?.map((cell) => maze.indexOf(cell)) ?? this.blank;
  }

  get ready(): boolean {
    return this.#game.canSubmit(this.maze, this.cells.value);
  }

  set(cells: number[]): void {
    const before = this.cells.peek();
    this.refusal.value = null;
    if (cells.length === before.length && cells.every((cell, i) => cell === before[i])) return;
    this.cells.value = cells;
    this.#recipient.draft?.(cells.map((cell) => this.maze.cellAt(cell)));
  }

  submit(): void {
    if (!this.ready || this.sent.peek()) return;
    this.sent.value = true;
    this.#recipient.submit(this.cells.peek().map((cell) => this.maze.cellAt(cell))).catch(() => {
      this.sent.value = false;
    });
  }
}
