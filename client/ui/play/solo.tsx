// One puzzle, played alone: the task, the board and Submit, then the reveal with its verdict.
import { hasMud } from '../../../shared/maze/cost.ts';
import './play.css';
import './arena.css';
import './solo.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import type { Cell } from '../../../shared/maze/maze.ts';
import { introOf, type Question } from '../../../shared/puzzles/puzzle.ts';
import { common } from '../../i18n/common.ts';
import { explain } from '../../i18n/errors.ts';
import { sheetWords } from '../../i18n/paper.ts';
import { raceWords } from '../../i18n/race.ts';
import { soloWords as t } from '../../i18n/solo.ts';
import { BoardView } from '../kit/board-view.tsx';
import { Button, Notice } from '../kit/controls.tsx';
import { Answer } from '../puzzles/answer.ts';
import { Dock } from '../puzzles/dock.tsx';
import type { Posed, RevealProps } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import { type Deadline, TimeLeft } from './deadline.tsx';
import { GiveUp } from './give-up.tsx';
import { type Ending, type Outcome, SoloVerdict } from './verdict.tsx';

export type { Ending, Outcome };

export interface SoloProps extends Pick<RevealProps, 'me' | 'costume'> {
  /** It is read once. Give the component a new `key` for another puzzle, or another try. */
  question: Question;
  /** A line above the game's name, such as "Round 2 of 5". */
  eyebrow?: string;
  /** A line under the task. */
  aside?: string;
  /** Buttons beside the game's name. */
  controls?: ComponentChildren;
  /** Unless it was `submitted`, the answer may be unfinished or blank. If this fails, the player can send it again. */
  judge(cells: Cell[], ending: Ending): Outcome | Promise<Outcome>;
  /** At its end the answer can no longer be changed, and the screen waits for an `outcome`. */
  deadline?: Deadline;
  canGiveUp?: boolean;
  /** The answer is not shown after the round, so giving up must not promise it. */
  heldBack?: boolean;
  /** The answer to go on from, as `onDraft` gave it. */
  soFar?: Cell[];
  onDraft?(cells: Cell[]): void;
  /** Shown in place of what `judge` gave, as for a puzzle that was answered earlier. */
  outcome?: Outcome;
  /** What goes under the verdict, such as a button to go on. */
  children?(outcome: Outcome): ComponentChildren;
}

/** It fills the height of a flex column. Put it in a `solo-page` to fill the screen. */
export function Solo(props: SoloProps) {
  const [posed] = useState(() => ({ question: props.question, maze: unpackMaze(props.question.maze) }));
  const [judged, setJudged] = useState<Outcome>();
  const outcome = props.outcome ?? judged;
  return (
    <div class="rounds solo">
      {outcome ? (
        <Revealed {...props} {...posed} outcome={outcome} />
      ) : (
        <Playing {...props} {...posed} onJudged={setJudged} />
      )}
    </div>
  );
}

function Playing(props: SoloProps & Posed & { onJudged(outcome: Outcome): void }) {
  const { question, maze, deadline } = props;
  const game = gameOf(question.mode);
  const latest = useRef(props);
  latest.current = props;
  const [failure, setFailure] = useState<{ error: unknown; ending: Ending }>();
  const [answer] = useState(() => {
    const draft = (cells: Cell[]) => latest.current.onDraft?.(cells);
    return new Answer(game, maze, { draft, submit: () => finish('submitted') }, props.soFar);
  });
  const judging = useRef(false);
  const [timeUp, setTimeUp] = useState(false);

  async function finish(ending: Ending): Promise<void> {
    if (judging.current) return;
    judging.current = answer.sent.value = true;
    setFailure(undefined);
    try {
      const cells = answer.cells.peek().map((cell) => maze.cellAt(cell));
      latest.current.onJudged(await latest.current.judge(cells, ending));
    } catch (error) {
      judging.current = false;
      setFailure({ error, ending });
    }
  }

  // After a failure the answer stays as it was sent, since it may have arrived.
  const open = answer.sent.value || timeUp ? null : answer;
  const side = (progress: string) =>
    open ? (
      <>
        <Dock answer={open} progress={progress} />
        {props.canGiveUp && <GiveUp heldBack={props.heldBack} onGiveUp={() => void finish('gave-up')} />}
      </>
    ) : failure ? (
      <div class="answering">
        <Notice tone="bad">{explain(failure.error)}</Notice>
        <Button kind="primary" class="large" onClick={() => finish(failure.ending)}>
          {common.retry}
        </Button>
      </div>
    ) : (
      <div class="answering waits">
        <p class="progress" role="status">
          {answer.sent.value ? raceWords.sending : t.timeUp}
        </p>
      </div>
    );
  const task = game.task(introOf(question));
  // Someone who plays alone has nobody to ask what the numbers mean. BFS and DFS ignore them.
  const mudCounts = useMemo(() => introOf(question).solver === null && hasMud(maze), [maze]);
  return (
    <game.Play question={question} maze={maze} task={task} cells={answer.cells.value} open={open}>
      {(board, progress) => (
        <Layout {...props} task={task} side={side(progress)} stage={board}>
          {mudCounts && <p class="muted">{sheetWords.mud}</p>}
          {props.aside && <p class="muted">{props.aside}</p>}
          {deadline && <TimeLeft deadline={deadline} onTimeUp={setTimeUp} />}
        </Layout>
      )}
    </game.Play>
  );
}

function Revealed({ children, ...props }: SoloProps & Posed & { outcome: Outcome }) {
  const { question, maze, outcome, me, costume } = props;
  const game = gameOf(question.mode);
  const { cells, reveal } = outcome;
  const own = cells && cells.length > game.blank(maze).length ? cells : null;
  const revealed = reveal && { question, maze, reveal, own, me, costume };
  const stage = revealed ? (
    <game.Reveal {...revealed} />
  ) : own ? (
    <game.Play question={question} maze={maze} task="" cells={own} open={null}>
      {(board) => board}
    </game.Play>
  ) : (
    <BoardView maze={maze} />
  );
  const side = (
    <>
      <SoloVerdict mode={question.mode} maze={maze} outcome={outcome} own={own} revealed={revealed} />
      <div class="onward">{children?.(outcome)}</div>
    </>
  );
  return <Layout {...props} side={side} stage={stage} />;
}

interface LayoutProps extends Posed, Pick<SoloProps, 'eyebrow' | 'controls'> {
  /** Given while the puzzle is played. */
  task?: string;
  stage: ComponentChildren;
  side: ComponentChildren;
  children?: ComponentChildren;
}

function Layout({ question, maze, eyebrow, controls, task, stage, side, children }: LayoutProps) {
  const game = gameOf(question.mode);
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    screen.current?.querySelector<HTMLElement>(task ? 'canvas' : '.verdict')?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={screen} class={`arena ${task ? 'running' : 'reveal'}`}>
      <div class="arena-head">
        <div class="row">
          <div class="grow">
            <p class="eyebrow">{[eyebrow, question.title].filter(Boolean).join(' · ')}</p>
            <h2>{game.words.name}</h2>
          </div>
          {controls}
        </div>
        {task && <p class="task">{task}</p>}
        {game.Hint && <game.Hint intro={introOf(question)} maze={maze} />}
        {children}
      </div>
      <div class="arena-stage">{stage}</div>
      <div class="arena-side">{side}</div>
    </div>
  );
}
