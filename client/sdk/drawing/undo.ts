import { type Marks, marksOf } from '../../../shared/encoding/packed-maze.ts';
import { type Edit, forEachSpan, SpanList, type Spans, valuesAt } from '../../../shared/encoding/spans.ts';
import { WALL } from '../../../shared/maze/maze.ts';
import type { Drawing, Guess } from './drawing.ts';

export type Stack = 'undo' | 'redo';

interface Stroke {
  id: number;
  /** The id of the maze that it was drawn on. */
  maze: number;
  /** Counts this client's strokes. */
  number: number;
  /** What undoing it and redoing it would write, in order, and what the marks were before and after it. */
  undo: { edits: Edit[]; marks: Marks };
  redo: { edits: Edit[]; marks: Marks };
}

const MOST_STROKES = 200;

export const randomId = () => 1 + Math.floor(Math.random() * (2 ** 31 - 1));

/**
 * This client's strokes, to undo and redo. The server decides what that does to the maze. This only guesses it, so
 * that it shows at once and offline.
 */
export class UndoHistory {
  readonly #drawing: Drawing;
  readonly #stacks: Record<Stack, Stroke[]> = { undo: [], redo: [] };
  /** The stroke being drawn. It is recorded from its first edit on. */
  #open: { id: number; stroke?: Stroke } | null = null;
  #strokes = 0;
  /** For each cell of one maze, the number of this client's latest stroke when someone else last drew there. */
  #others?: { maze: number; numbers: Uint32Array; latest: number };

  constructor(drawing: Drawing) {
    this.#drawing = drawing;
  }

  has(stack: Stack): boolean {
    return this.#stacks[stack].some(({ maze }) => this.#drawing.descendsFrom(maze));
  }

  /** The id of the stroke being drawn, if there is one. */
  get open(): number | undefined {
    return this.#open?.id;
  }

  begin(): void {
    this.#open = { id: randomId() };
  }

  end(): void {
    this.#open = null;
  }

  /** Call it before the edit is written. `held` is what all its cells hold, if that is known. */
  recordPaint(edit: Edit, held?: number): void {
    const before: Edit[] = held === undefined ? valuesAt(this.#drawing.maze.cells, edit[1]) : [[held, edit[1]]];
    const stroke = edit[1].length > 0 ? this.#record() : undefined;
    stroke?.undo.edits.unshift(...before.filter(([value]) => value !== edit[0]));
    stroke?.redo.edits.push(edit);
  }

  /** Call it before the maze has these marks. */
  recordMarks(marks: Marks): void {
    const stroke = sameMarks(marks, this.#drawing.maze) ? undefined : this.#record();
    if (stroke) stroke.redo.marks = marks;
  }

  noteOthers(spans: Spans): void {
    const others = this.#others;
    if (others?.maze !== this.#drawing.id || spans.length === 0) return;
    others.latest = this.#strokes;
    forEachSpan(spans, (from, to) => others.numbers.fill(this.#strokes, from, to));
  }

  /** Moves the last stroke to the other stack. Gives its id, and what the server is expected to make of that. */
  take(stack: Stack): { stroke: number; guesses: Guess[] } | undefined {
    const { id, maze } = this.#drawing;
    const other = stack === 'undo' ? 'redo' : 'undo';
    const stroke = this.#stacks[stack].filter((one) => this.#drawing.descendsFrom(one.maze)).pop();
    if (!stroke) return;
    this.#stacks[stack].splice(this.#stacks[stack].indexOf(stroke));
    this.#stacks[other].push(stroke);
    if (this.#open?.stroke === stroke) this.begin();
    if (stroke.maze !== id) return { stroke: stroke.id, guesses: [] };
    const { edits, marks } = stroke[stack];
    const guesses: Guess[] = edits.map(([value, spans]) => ({
      maze: id,
      edit: [value, this.#untouched(spans, stroke)],
    }));
    const mayMove = [marks.start, ...marks.goals].every((end) => maze.get(...end) !== WALL);
    if (mayMove && sameMarks(stroke[other].marks, maze)) guesses.push({ maze: id, marks });
    return { stroke: stroke.id, guesses };
  }

  #record(): Stroke | undefined {
    const { id, maze } = this.#drawing;
    if (!this.#open) return;
    if (this.#open.stroke?.maze === id) return this.#open.stroke;
    if (this.#others?.maze !== id) this.#others = { maze: id, numbers: new Uint32Array(maze.cells.length), latest: 0 };
    const [undo, redo] = [0, 1].map(() => ({ edits: [], marks: marksOf(maze) }));
    this.#open.stroke = { id: this.#open.id, maze: id, number: ++this.#strokes, undo, redo };
    this.#stacks.undo = [...this.#stacks.undo.slice(1 - MOST_STROKES), this.#open.stroke];
    this.#stacks.redo = [];
    return this.#open.stroke;
  }

  #untouched(spans: Spans, { maze, number }: Stroke): Spans {
    if (this.#others?.maze !== maze || this.#others.latest < number) return spans;
    const { numbers } = this.#others;
    const list = new SpanList();
    forEachSpan(spans, (from, to) => {
      for (let index = from; index < to; index++) if (numbers[index] < number) list.add(index);
    });
    return list.spans;
  }
}

const sameMarks = (a: Marks, b: Marks) => `${a.start} ${a.goals} ${a.moves}` === `${b.start} ${b.goals} ${b.moves}`;
