// "Which cell comes next?": the steps at which it is worth asking, and what is wrong with each other answer.
import { WALL } from '../../../shared/maze/maze.ts';
import { DOWN, exitsOf, LEFT, offsetsOf, RIGHT, UP } from '../../../shared/maze/moves.ts';
import { solverFacts } from '../../../shared/solvers/names.ts';
import { Mark, type Replay } from '../../../shared/solvers/replay.ts';
import type { Step } from '../../../shared/solvers/trace.ts';
import { number } from '../../i18n/language.ts';
import { askWords as t } from '../../i18n/learn-ask.ts';
import { nameCell, sum } from './narrate.ts';
import type { Run } from './run.ts';

export interface StepQuestion {
  /** The step at which the search waits. The one after it is the answer. */
  step: number;
  answer: number;
  prompt(): string;
  /** A cell that ties with the answer in a priority queue is right too. */
  isRight(cell: number): boolean;
  /** Why a tap on this cell is right or wrong. It does not name the answer to a wrong one. */
  explain(cell: number): string;
}

/** The rule of one kind of solver. `whyNot` is for an open cell that is not in `right`. */
interface Choice {
  right: number[];
  prompt(): string;
  whyNot(cell: number, name: string): string;
}

/** Priorities closer than this are equal. */
const TIE = 1e-9;

function queueChoice({ replay, trace }: Run, { fromGoal }: Step): Choice | null {
  const { algorithm } = trace;
  const { entries } = replay.frontier(Infinity, fromGoal);
  const isPlain = solverFacts[algorithm].frontier === 'queue';
  const right = entries.filter(({ priority }, place) => (isPlain ? place === 0 : priority < entries[0].priority + TIE));
  if (right.length === entries.length) return null;
  const whyNot = (cell: number, name: string) => {
    const place = entries.findIndex((entry) => entry.cell === cell);
    if (place < 0 && replay.arrivalAt(cell, fromGoal)) return t.left(name);
    if (place < 0) return replay.isWaiting(cell) ? t.otherSide(name) : t.notQueued(name);
    const { distance, priority } = entries[place];
    if (isPlain) return t.behind(name, place);
    if (algorithm === 'greedy') return t.looksFarther(name, number(priority));
    if (algorithm === 'dijkstra' || algorithm === 'bidirectional') return t.costsMore(name, number(distance));
    return t.sumsHigher(name, sum(distance, priority));
  };
  const prompt = () => (algorithm === 'bidirectional' ? t.whichOfSide(fromGoal) : t.whichLeaves);
  return { right: right.map(({ cell }) => cell), prompt, whyNot };
}

function neighbours({ trace: { maze } }: Run, cell: number, directions: number[]): number[] {
  const [exits, offsets] = [exitsOf(maze, cell), offsetsOf(maze)];
  return directions.filter((direction) => exits & (1 << direction)).map((direction) => cell + offsets[direction]);
}

function stackChoice(run: Run, { cell: answer, parent: top }: Step): Choice | null {
  const { replay, trace } = run;
  const beside = neighbours(run, top, [0, 1, 2, 3, 4, 5, 6, 7]);
  if (beside.filter((cell) => replay.marks[cell] === Mark.none).length < 2) return null;
  const [order, topName] = [run.order ?? solverFacts.dfs.defaultOrder ?? '', nameCell(trace.maze, top)];
  const whyNot = (cell: number, name: string) => {
    if (replay.marks[cell] === Mark.trail) return t.onStack(name);
    if (replay.marks[cell] === Mark.deadEnd) return t.popped(name);
    return beside.includes(cell) ? t.triedLater(name, order, trace.maze.moves === 8) : t.notBesideTop(name, topName);
  };
  return { right: [answer], prompt: () => t.whichPushed(order), whyNot };
}

/** Each is a left turn from the one before. */
const LEFT_TURNS = [DOWN, RIGHT, UP, LEFT];

function handChoice(run: Run, answer: number): Choice | null {
  const { replay, trace } = run;
  const { event, cell, parent } = replay.last as Step;
  const [from, here] = event === 'back' ? [cell, parent] : [parent, cell];
  const behind = LEFT_TURNS.findIndex((direction) => neighbours(run, here, [direction])[0] === from);
  const rightAheadLeft = [1, 2, 3].map((turns) => LEFT_TURNS[(behind + turns) % 4]);
  const ways = behind < 0 ? [] : neighbours(run, here, rightAheadLeft);
  // While the rat still looks for a wall, it does not go by the rule.
  if (ways.length < 2 || ways[0] !== answer) return null;
  const whyNot = (tapped: number, name: string) =>
    tapped === from || ways.includes(tapped) ? t.turnsRightFirst(name) : t.notBesideRat(name);
  return { right: [answer], prompt: () => t.whichWay(nameCell(trace.maze, from)), whyNot };
}

/** Reads the replay at another step, and leaves it where it was. */
function peek<Value>(replay: Replay, step: number, read: () => Value): Value {
  const { position } = replay;
  replay.seek(step);
  const value = read();
  replay.seek(position);
  return value;
}

/** The question on the step after this one, or null if the solver has no real choice there. */
export function questionAt(run: Run, step: number): StepQuestion | null {
  const { replay, trace } = run;
  if (step < 1 || step + 1 >= trace.searchLength) return null;
  const next = trace.at(step + 1);
  const answer = next.event === 'back' ? next.parent : next.cell;
  const choice = peek(replay, step, () => {
    if (next.event === 'visit') return queueChoice(run, next);
    if (trace.algorithm === 'wall-follower') return handChoice(run, answer);
    return trace.algorithm === 'dfs' && next.event === 'advance' ? stackChoice(run, next) : null;
  });
  if (!choice) return null;
  const isRight = (cell: number) => choice.right.includes(cell);
  const explain = (cell: number) => {
    const name = nameCell(trace.maze, cell);
    if (cell === answer) return t.right(name);
    if (isRight(cell)) return t.tie(name, nameCell(trace.maze, answer), solverFacts[trace.algorithm].ties === 'newest');
    return trace.maze.cells[cell] === WALL ? t.wall(name) : peek(replay, step, () => choice.whyNot(cell, name));
  };
  return { step, answer, prompt: choice.prompt, isRight, explain };
}

/** The first question at or after a step. */
export function nextQuestion(run: Run, from: number): StepQuestion | null {
  const { replay, trace } = run;
  // Reading a queue takes a pass over the trace, so a queue of one, as in a corridor, is told by counting instead.
  const waiting = [0, 0];
  return peek(replay, from, () => {
    for (let step = 0; step + 1 < trace.searchLength; step++) {
      const [event, side] = [trace.eventAt(step + 1), Number(trace.isFromGoal(step + 1))];
      if (event === 'add') waiting[side]++;
      const isOnlyEntry = event === 'visit' && waiting[side]-- < 2;
      if (step < from || isOnlyEntry) continue;
      replay.seek(step);
      const question = questionAt(run, step);
      if (question) return question;
    }
    return null;
  });
}
