import { type Edit, forEachSpan, SpanList, type Spans, unionOf } from '../../shared/encoding/spans.ts';
import type { Cell, Maze } from '../../shared/maze/maze.ts';
import { type MarkCommand, type Paint, sameCell } from '../../shared/room/edits.ts';

/** Cells that were painted `value`, by what each held before; or how to put a mark back, if it is still as it was left. */
type Step = { value: number; before: Map<number, Spans> } | { inverse: MarkCommand; left?: Cell };

interface Stroke {
  /** Counts up. Someone else's edit to a cell is stamped with the number of the latest stroke. */
  number: number;
  steps: Step[];
}

const MOST_STROKES = 200;

/** This client's strokes on one maze. Taking one back spares the cells that others have changed since. */
export class UndoHistory {
  readonly #stacks = { undo: [] as Stroke[], redo: [] as Stroke[] };
  /** The stroke being drawn, and the stack that it is for. It goes there with its first step. */
  #open: { stroke: Stroke; stack: 'undo' | 'redo'; keepsRedo: boolean } | null = null;
  #strokes = 0;
  #changedByOthers: Uint32Array | null = null;

  has(stack: 'undo' | 'redo'): boolean {
    return this.#stacks[stack].length > 0;
  }

  get isOpen(): boolean {
    return this.#open !== null;
  }

  begin(stack: 'undo' | 'redo' = 'undo', keepsRedo = false): void {
    this.#open = { stroke: { number: ++this.#strokes, steps: [] }, stack, keepsRedo };
  }

  end(): void {
    this.#open = null;
  }

  forget(): void {
    this.#stacks.undo = [];
    this.#stacks.redo = [];
    this.#changedByOthers = null;
    if (this.#open) this.begin();
  }

  /** Call it before the edit is written. */
  recordPaint({ cells }: Maze, [value, spans]: Edit): void {
    if (spans.length === 0) return;
    this.#changedByOthers ??= new Uint32Array(cells.length);
    const lists: SpanList[] = [];
    forEachSpan(spans, (from, to) => {
      for (let index = from; index < to; index++) {
        lists[cells[index]] ??= new SpanList();
        lists[cells[index]].add(index);
      }
    });
    const last = this.#open?.stroke.steps.at(-1);
    const step = last && 'value' in last && last.value === value ? last : { value, before: new Map<number, Spans>() };
    lists.forEach((list, held) => {
      const earlier = step.before.get(held);
      step.before.set(held, earlier ? unionOf([earlier, list.spans]) : list.spans);
    });
    if (step !== last) this.#push(step);
  }

  /** Call it before the command is applied. */
  recordMark(maze: Maze, command: MarkCommand): void {
    const inverse = inverseOf(maze, command);
    if (!inverse) return;
    const left = command.type === 'moveStart' || command.type === 'moveGoal' ? command.cell : undefined;
    const last = this.#open?.stroke.steps.at(-1);
    // A drag is many moves, and one step back.
    if (last && 'inverse' in last && last.left && 'cell' in inverse && sameCell(last.left, inverse.cell))
      last.left = left;
    else this.#push({ inverse, left });
  }

  noteOthers(spans: Spans): void {
    const stamps = this.#changedByOthers;
    if (stamps) forEachSpan(spans, (from, to) => stamps.fill(this.#strokes, from, to));
  }

  /** After a reconnect there are no edits to go by, only the maze as it was shown and as it is now. */
  noteDifferences(before: Maze, after: Maze): void {
    const stamps = this.#changedByOthers;
    for (let index = 0; stamps && index < stamps.length; index++) {
      if (before.cells[index] !== after.cells[index]) stamps[index] = this.#strokes;
    }
  }

  /** Gives what takes back the last stroke on `stack`. Doing each in turn records the stroke that reverses it again. */
  *take(stack: 'undo' | 'redo', maze: Maze): Generator<Paint | MarkCommand> {
    const stroke = this.#stacks[stack].pop();
    if (!stroke) return;
    this.begin(stack === 'undo' ? 'redo' : 'undo', true);
    for (const step of stroke.steps.reverse()) {
      if ('value' in step) {
        for (const [value, spans] of step.before)
          yield { value, only: step.value, spans: this.#untouched(spans, stroke) };
      } else {
        const { inverse, left } = step;
        const now = inverse.type === 'moveGoal' ? maze.goals[inverse.index] : maze.start;
        if (!left || (now && sameCell(now, left))) yield inverse;
      }
    }
    this.end();
  }

  #untouched(spans: Spans, { number }: Stroke): Spans {
    const stamps = this.#changedByOthers as Uint32Array;
    const list = new SpanList();
    forEachSpan(spans, (from, to) => {
      for (let index = from; index < to; index++) {
        if (stamps[index] < number) list.add(index);
      }
    });
    return list.spans;
  }

  #push(step: Step): void {
    if (!this.#open) return;
    const { stroke, stack, keepsRedo } = this.#open;
    if (stroke.steps.push(step) > 1) return;
    if (this.#stacks[stack].push(stroke) > MOST_STROKES) this.#stacks[stack].shift();
    if (!keepsRedo) this.#stacks.redo = [];
  }
}

/** Null if the command changes nothing. */
function inverseOf(maze: Maze, command: MarkCommand): MarkCommand | null {
  if (command.type === 'setMoves') return maze.moves === command.moves ? null : { ...command, moves: maze.moves };
  const isGoal = maze.goals.some((goal) => sameCell(goal, command.cell));
  switch (command.type) {
    case 'moveStart':
      return sameCell(maze.start, command.cell) ? null : { ...command, cell: maze.start };
    case 'moveGoal':
      return isGoal || !maze.goals[command.index] ? null : { ...command, cell: maze.goals[command.index] };
    case 'addGoal':
      return isGoal ? null : { ...command, type: 'removeGoal' };
    case 'removeGoal':
      return isGoal && maze.goals.length > 1 ? { ...command, type: 'addGoal' } : null;
  }
}
