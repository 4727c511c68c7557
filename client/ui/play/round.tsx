// A round's two screens, the same in a race, in a challenge and alone: while it is played, and once it is over.
import './play.css';
import './arena.css';
import type { ComponentChildren } from 'preact';
import { introOf } from '../../../shared/puzzles/puzzle.ts';
import { useArrival } from '../kit/arrival.ts';
import { BoardView } from '../kit/board-view.tsx';
import { Dock } from '../puzzles/dock.tsx';
import type { PlayProps, Posed, RevealProps } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import { type Outcome, OwnVerdict } from './verdict.tsx';

export interface ScreenProps extends Posed {
  /** A line above the game's name, such as "Round 2 of 5". */
  eyebrow?: string;
  /** Buttons beside the game's name. */
  controls?: ComponentChildren;
  /** What goes under the task, such as a clock. */
  head?: ComponentChildren;
  /** For the projector, which has less space for hints. */
  terse?: boolean;
  /** Under the answer's controls or its verdict: beside the maze on a wide screen, and under the thumb on a phone. */
  children?: ComponentChildren;
}

/** `waiting` is shown in place of Submit, unless the answer is open. */
export function RoundScreen(props: ScreenProps & Pick<PlayProps, 'cells' | 'open'> & { waiting: ComponentChildren }) {
  const { question, maze, cells, open } = props;
  const game = gameOf(question.mode);
  const task = game.task(introOf(question));
  return (
    <game.Play question={question} maze={maze} task={task} cells={cells} open={open}>
      {(board, progress) => (
        <Arena {...props} task={task} stage={board} focus={cells ? 'canvas' : 'h2'}>
          {open ? <Dock answer={open} progress={progress} /> : props.waiting}
          {props.children}
        </Arena>
      )}
    </game.Play>
  );
}

interface RevealScreenProps extends ScreenProps, Pick<RevealProps, 'me' | 'costume'> {
  outcome: Outcome;
  /** Shown in place of this person's verdict, on a screen that did not play. */
  verdict?: ComponentChildren;
}

export function RevealScreen(props: RevealScreenProps) {
  const { question, maze, outcome, me, costume } = props;
  const game = gameOf(question.mode);
  const { cells, reveal } = outcome;
  const own = cells && cells.length > game.blank(maze).length ? cells : null;
  const stage = reveal ? (
    <game.Reveal {...{ question, maze, reveal, own, me, costume }} />
  ) : own ? (
    <game.Play question={question} maze={maze} task="" cells={own} open={null}>
      {(board) => board}
    </game.Play>
  ) : (
    <BoardView maze={maze} />
  );
  return (
    <Arena {...props} stage={stage} focus=".verdict">
      {props.verdict ?? <OwnVerdict {...outcome} question={question} maze={maze} cells={own} />}
      {props.children}
    </Arena>
  );
}

function Arena(props: ScreenProps & { task?: string; stage: ComponentChildren; focus: string }) {
  const { question, maze, eyebrow, task, terse } = props;
  const game = gameOf(question.mode);
  return (
    <div ref={useArrival(props.focus)} class={`arena ${task ? 'running' : 'reveal'}`}>
      <div class="arena-head">
        <div class="row">
          <div class="grow">
            <p class="eyebrow">{[eyebrow, question.title].filter(Boolean).join(' · ')}</p>
            <h2 tabIndex={-1}>{game.words.name}</h2>
          </div>
          {props.controls}
        </div>
        {task && <p class="task">{task}</p>}
        {game.Hint && <game.Hint intro={introOf(question)} maze={maze} terse={terse} />}
        {props.head}
      </div>
      <div class="arena-stage fill">{props.stage}</div>
      <div class="arena-side">{props.children}</div>
    </div>
  );
}
