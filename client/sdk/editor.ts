import { endOf, type Spans, splitSpans } from '../../shared/encoding/spans.ts';
import { RoomError, type RoomErrorCode } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import { type Cell, MAX_COST, type Maze } from '../../shared/maze/maze.ts';
import type { CommandOf } from '../../shared/protocol.ts';
import { cleared, type MarkCommand, type Paint, paintedCells, resized } from '../../shared/room/edits.ts';
import type { Session } from './session.ts';

type Unaimed<Command> = Command extends unknown ? Omit<Command, 'maze' | 'id'> : never;

const isWhole = (value: number, min: number, max: number) => Number.isInteger(value) && value >= min && value <= max;
const isCell = (cell: unknown) => Array.isArray(cell) && cell.length === 2;

/** Why `cells`, as a caller gave them, are not cells of this maze, or null if they are. */
export function whyNotCells(maze: Maze, cells: Cell[], outside: RoomErrorCode = 'outside-maze'): RoomError | null {
  if (!Array.isArray(cells) || !cells.every(isCell)) return new RoomError('bad-message', 'each cell is [row, col]');
  const stray = cells.find((cell) => !maze.contains(cell));
  return stray ? new RoomError(outside, `${stray}`) : null;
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
    return this.#stroke(() => this.#paint({ value, spans }));
  }

  mark(command: Unaimed<MarkCommand>): Promise<void> {
    const { maze, id } = this.#session.drawing;
    const wrong = 'cell' in command && whyNotCells(maze, [command.cell]);
    if (wrong) return this.refuse(wrong);
    if ('moves' in command && command.moves !== 4 && command.moves !== 8) {
      return this.refuse(new RoomError('bad-message', `moves are 4 or 8, not ${command.moves}`));
    }
    const copy = 'cell' in command ? { ...command, cell: [...command.cell] as Cell } : command;
    return this.#stroke(() => [this.#mark({ ...copy, maze: id })]);
  }

  /** The new maze's id is chosen here, so that strokes can be aimed at it before the server has answered. */
  replace(command: Unaimed<CommandOf<'clear' | 'resize'>>): Promise<void> {
    const { drawing, history } = this.#session;
    const id = 1 + Math.floor(Math.random() * 2 ** 31);
    const whole = this.#mayDraw() ? expected(drawing.maze, command) : undefined;
    const sent = this.#session.send({ ...command, maze: drawing.id, id }, whole && { maze: id, whole });
    if (whole) history.forget();
    this.#session.events.changed();
    return sent;
  }

  takeBack(stack: 'undo' | 'redo'): Promise<void> {
    const { history, drawing } = this.#session;
    const sent: Promise<void>[] = [];
    for (const step of this.#mayDraw() ? history.take(stack, drawing.maze) : []) {
      sent.push(...('type' in step ? [this.#mark(step)] : this.#paint(step)));
    }
    return this.#all(sent);
  }

  refuse(error: RoomError): Promise<void> {
    return this.#session.promise((settle) => settle(error));
  }

  /** Outside `beginStroke` and `endStroke`, each edit is a stroke of its own. */
  #stroke(edit: () => Promise<void>[]): Promise<void> {
    const { history } = this.#session;
    const alone = !history.isOpen;
    if (alone) history.begin();
    const sent = edit();
    if (alone) history.end();
    return this.#all(sent);
  }

  #all(sent: Promise<void>[]): Promise<void> {
    this.#session.events.changed();
    if (sent.length === 1) return sent[0];
    return this.#session.promise((settle) => Promise.all(sent).then(() => settle(null), settle));
  }

  #paint(paint: Paint): Promise<void>[] {
    const { drawing, history } = this.#session;
    const { maze, id } = drawing;
    const shown = this.#mayDraw();
    if (shown) history.recordPaint(maze, [paint.value, paintedCells(maze, paint)]);
    return splitSpans(paint.spans, limits.spansPerCommand).map((spans) => {
      const guess = shown
        ? { maze: id, edit: [paint.value, paintedCells(maze, { ...paint, spans })] as [number, Spans] }
        : undefined;
      return this.#session.send({ type: 'paint', maze: id, ...paint, spans }, guess);
    });
  }

  #mark(command: MarkCommand): Promise<void> {
    const { drawing, history } = this.#session;
    if (!this.#mayDraw()) return this.#session.send(command);
    history.recordMark(drawing.maze, command);
    return this.#session.send(command, { maze: command.maze, mark: command });
  }
}

function expected(maze: Maze, command: Unaimed<CommandOf<'clear' | 'resize'>>): Maze | undefined {
  if (command.type === 'clear') return cleared(maze);
  const { rows, cols } = command;
  return isWhole(rows, 1, limits.roomSide) && isWhole(cols, 1, limits.roomSide) ? resized(maze, rows, cols) : undefined;
}
