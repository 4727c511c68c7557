import { marksOf, mazeFrom, plainMaze } from '../../../shared/encoding/packed-maze.ts';
import { endOf, forEachSpan, SpanList, type Spans, splitSpans } from '../../../shared/encoding/spans.ts';
import { RoomError, type RoomErrorCode } from '../../../shared/errors.ts';
import { limits } from '../../../shared/limits.ts';
import { type Cell, MAX_COST, type Maze } from '../../../shared/maze/maze.ts';
import type { CommandOf, Guard } from '../../../shared/protocol.ts';
import { cleared, coveredCells, type MarkCommand, mark, type Paint, resized } from '../../../shared/room/edits.ts';
import { paintBreaksBudget } from '../../../shared/room/wall-budget.ts';
import type { Session } from '../session.ts';
import { randomId, type Stack } from './undo.ts';

type Unaimed<Command> = Command extends unknown ? Omit<Command, 'maze' | 'id' | 'stroke' | 'guard'> : never;

const isWhole = (value: number, min: number, max: number) => Number.isInteger(value) && value >= min && value <= max;

/** The indices of `cells`, as a caller gave them, or why they are not cells of this maze. */
export function indicesIn(maze: Maze, cells: Cell[], outside: RoomErrorCode = 'outside-maze'): Int32Array | RoomError {
  const malformed = () => new RoomError('bad-message', 'each cell is [row, col]');
  if (!Array.isArray(cells)) return malformed();
  const indices = new Int32Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (!Array.isArray(cell) || cell.length !== 2) return malformed();
    if (!isWhole(cell[0], 0, maze.rows - 1) || !isWhole(cell[1], 0, maze.cols - 1))
      return new RoomError(outside, `${cell}`);
    indices[i] = cell[0] * maze.cols + cell[1];
  }
  return indices;
}

/**
 * Turns edits into commands, shows each at once, and records it for undo. An edit that the server is expected to
 * refuse is sent all the same, since only the server knows, but it is not shown.
 */
export class Editor {
  readonly #session: Session;
  readonly #mayDraw: () => boolean;

  constructor(session: Session, mayDraw: () => boolean) {
    this.#session = session;
    this.#mayDraw = mayDraw;
  }

  paint(spans: Spans, value: number): Promise<void> {
    if (!isWhole(value, 0, MAX_COST))
      return this.refuse(new RoomError('bad-message', `a cell is 0 to 9, not ${value}`));
    if (endOf(spans) > this.#session.drawing.maze.cells.length) return this.refuse(new RoomError('outside-maze'));
    const { settings, drawing } = this.#session;
    if (settings.group && paintBreaksBudget(settings, drawing.maze, coveredCells(drawing.maze, { value, spans }))) {
      // Listeners hear of it as they would from the server, since it is no mistake of the caller's.
      const refusal = new RoomError('wall-budget');
      this.#session.events.emit('refused', refusal);
      this.#session.events.changed();
      return this.refuse(refusal);
    }
    return this.#stroke((stroke) => this.#paint(shortened(drawing.maze, { value, spans }), stroke));
  }

  mark(command: Unaimed<MarkCommand>): Promise<void> {
    const { maze, id } = this.#session.drawing;
    const wrong = 'cell' in command && indicesIn(maze, [command.cell]);
    if (wrong instanceof RoomError) return this.refuse(wrong);
    if ('moves' in command && command.moves !== 4 && command.moves !== 8) {
      return this.refuse(new RoomError('bad-message', `moves are 4 or 8, not ${command.moves}`));
    }
    const copy = 'cell' in command ? { ...command, cell: [...command.cell] as Cell } : command;
    return this.#stroke((stroke) => [this.#mark({ ...copy, maze: id, stroke })]);
  }

  /** The new maze's id is chosen here, so that strokes can be aimed at it before the server has answered. */
  replace(command: Unaimed<CommandOf<'clear' | 'resize'>>, guard: Guard, signal?: AbortSignal): Promise<void> {
    const { drawing } = this.#session;
    const id = randomId();
    const whole = this.#mayDraw() ? expected(drawing.maze, command) : undefined;
    const guesses = whole ? [{ maze: id, whole, resizes: command.type === 'resize' }] : [];
    return this.#all([this.#session.send({ ...command, maze: drawing.id, id, guard }, guesses, signal)]);
  }

  takeBack(stack: Stack): Promise<void> {
    const taken = this.#mayDraw() ? this.#session.history.take(stack) : undefined;
    const undone = stack === 'undo';
    return this.#all(taken ? [this.#session.send({ type: 'undo', stroke: taken.stroke, undone }, taken.guesses)] : []);
  }

  refuse(error: RoomError): Promise<void> {
    return this.#session.promise((settle) => settle(error));
  }

  /** Outside `beginStroke` and `endStroke`, each edit is a stroke of its own. */
  #stroke(edit: (stroke: number) => Promise<void>[]): Promise<void> {
    const { history } = this.#session;
    const alone = history.open === undefined;
    if (alone) history.begin();
    const sent = edit(history.open as number);
    if (alone) history.end();
    return this.#all(sent);
  }

  #all(sent: Promise<void>[]): Promise<void> {
    this.#session.save();
    this.#session.events.changed();
    if (sent.length === 1) return sent[0];
    return this.#session.promise((settle) => Promise.all(sent).then(() => settle(null), settle));
  }

  #paint(paint: Paint, stroke: number): Promise<void>[] {
    const { drawing, history } = this.#session;
    const { maze, id } = drawing;
    return splitSpans(paint.spans, limits.spansPerCommand).map((spans) => {
      const edit = this.#mayDraw() ? coveredCells(maze, { ...paint, spans }) : undefined;
      if (edit) history.recordPaint(edit, paint.only);
      return this.#session.send({ type: 'paint', maze: id, stroke, ...paint, spans }, edit && [{ maze: id, edit }]);
    });
  }

  #mark(command: MarkCommand): Promise<void> {
    const { drawing, history } = this.#session;
    if (!this.#mayDraw()) return this.#session.send(command);
    const after = mazeFrom(plainMaze(drawing.maze));
    mark(after, command);
    history.recordMarks(marksOf(after));
    return this.#session.send(command, [{ maze: command.maze, mark: command }]);
  }
}

/** A large paint over cells of one value, as a fill is, needs no gaps where that value is not. */
function shortened({ cells }: Maze, paint: Paint): Paint {
  if (paint.spans.length <= 2 * limits.spansPerCommand) return paint;
  const only = cells[paint.spans[0]];
  const bridged = new SpanList();
  let [end, isUniform] = [paint.spans[0], true];
  forEachSpan(paint.spans, (from, to) => {
    for (let index = from; index < to; index++) isUniform &&= cells[index] === only;
    let index = end;
    while (index < from && cells[index] !== only) index++;
    bridged.add(index === from ? end : from, to);
    end = to;
  });
  return isUniform ? { ...paint, spans: bridged.spans, only } : paint;
}

function expected(maze: Maze, command: Unaimed<CommandOf<'clear' | 'resize'>>): Maze | undefined {
  if (command.type === 'clear') return cleared(maze);
  const { rows, cols } = command;
  return isWhole(rows, 1, limits.roomSide) && isWhole(cols, 1, limits.roomSide)
    ? resized(maze, rows, cols, { keepApart: true })
    : undefined;
}
