// One puzzle, played alone: the task, the board and Submit, then the reveal with its verdict.
import { RevealScreen, RoundScreen, type ScreenProps } from './round.tsx';
import './solo.css';
import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import { hasMud } from '../../../shared/maze/cost.ts';
import type { Cell } from '../../../shared/maze/maze.ts';
import { introOf, type Question } from '../../../shared/puzzles/puzzle.ts';
import { common } from '../../i18n/common.ts';
import { explain } from '../../i18n/errors.ts';
import { sheetWords } from '../../i18n/paper.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { Button, Notice } from '../kit/controls.tsx';
import { Answer } from '../puzzles/answer.ts';
import type { Posed, RevealProps } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import { type Deadline, TimeLeft } from './deadline.tsx';
import { GiveUp } from './give-up.tsx';
import type { Outcome } from './verdict.tsx';

export type Ending = 'submitted' | 'gave-up';

export interface SoloProps extends Pick<RevealProps, 'me' | 'costume'>, Pick<ScreenProps, 'eyebrow' | 'controls'> {
  /** It is read once. Give the component a new `key` for another puzzle, or another try. */
  question: Question;
  /** A line under the task. */
  aside?: string;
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
    <div class="rounds fill solo">
      {outcome ? (
        <RevealScreen {...props} {...posed} outcome={outcome}>
          <div class="onward">{props.children?.(outcome)}</div>
        </RevealScreen>
      ) : (
        <Playing {...props} {...posed} onJudged={setJudged} />
      )}
    </div>
  );
}

function Playing(props: SoloProps & Posed & { onJudged(outcome: Outcome): void }) {
  const { question, maze, deadline } = props;
  const latest = useRef(props);
  latest.current = props;
  const [failure, setFailure] = useState<{ error: unknown; ending: Ending }>();
  const [answer] = useState(() => {
    const draft = (cells: Cell[]) => latest.current.onDraft?.(cells);
    return new Answer(gameOf(question.mode), maze, { draft, submit: () => finish('submitted') }, props.soFar);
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
  const waiting = failure ? (
    <div class="answering">
      <Notice tone="bad">{explain(failure.error)}</Notice>
      <Button kind="primary" class="large" onClick={() => finish(failure.ending)}>
        {common.retry}
      </Button>
    </div>
  ) : (
    <div class="answering waits">
      <p class="progress row" role="status">
        {answer.sent.value ? t.sending : t.timeUp}
      </p>
    </div>
  );
  // Someone who plays alone has nobody to ask what the numbers mean. BFS and DFS ignore them.
  const mudCounts = useMemo(() => introOf(question).solver === null && hasMud(maze), [maze]);
  const head = (
    <>
      {mudCounts && <p class="muted">{sheetWords.mud}</p>}
      {props.aside && <p class="muted">{props.aside}</p>}
      {deadline && <TimeLeft deadline={deadline} onTimeUp={setTimeUp} />}
    </>
  );
  return (
    <RoundScreen {...props} head={head} cells={answer.cells.value} open={open} waiting={waiting}>
      {open && props.canGiveUp && <GiveUp heldBack={props.heldBack} onGiveUp={() => void finish('gave-up')} />}
    </RoundScreen>
  );
}
