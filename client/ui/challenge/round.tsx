import { useState } from 'preact/hooks';
import type { RoomError } from '../../../shared/errors.ts';
import type { Cell } from '../../../shared/maze/maze.ts';
import { introOf } from '../../../shared/puzzles/puzzle.ts';
import { challengeWords as t } from '../../i18n/challenge.ts';
import { explain } from '../../i18n/errors.ts';
import { ownMistake } from '../../i18n/mistakes.ts';
import type { Attempt, RoundReview } from '../../sdk/index.ts';
import { Button } from '../kit/controls.tsx';
import { useBack } from '../kit/dialog.tsx';
import { useTitle } from '../kit/title.ts';
import { useReply } from '../kit/use-reply.tsx';
import { colourOf } from '../room/avatar.tsx';
import { type Outcome, Solo } from '../solo/solo.tsx';
import { Message } from '../welcome/dead-end.tsx';
import { draft } from './attempts.ts';
import { GoOn } from './go-on.tsx';

function outcomeOf({ cells, correct, points, mistake, reveal, question }: RoundReview): Outcome {
  return { cells, correct, points, reveal, note: mistake ? ownMistake[mistake](introOf(question).solver) : undefined };
}

const costumesOf = (review?: RoundReview) => (player: number) => ({
  name: review?.names[player],
  colour: colourOf(player),
});

interface PlayProps {
  id: string;
  attempt: Attempt;
  open: NonNullable<Attempt['view']['attempt']['open']>;
  onNext(): Promise<void>;
}

export function PlayRound({ id, attempt, open: { round, question, startedAt, endsAt }, onNext }: PlayProps) {
  const { title, rounds, attempt: own } = attempt.view;
  const [review, setReview] = useState<RoundReview>();
  const of = `${id} ${own.player} ${round}`;
  useTitle(title || t.untitled);

  const judge = async (cells: Cell[]): Promise<Outcome> => {
    try {
      const answered = await attempt.answer(cells);
      setReview(answered);
      return outcomeOf(answered);
    } catch (error) {
      const { code } = error as RoomError;
      if (code === 'challenge-closed') return { cells: null, correct: null, reveal: null, note: explain(error) };
      // The round was over already: by the clock, in another tab, or by a try whose reply was lost.
      if (code !== 'late' && code !== 'already-answered') throw error;
      const over = await attempt.review(round);
      setReview(over);
      return { ...outcomeOf(over), ...(code === 'late' && { note: explain(error) }) };
    }
  };
  return (
    <main class="solo-page">
      <h1 class="unseen">{title || t.untitled}</h1>
      <Solo
        question={question}
        eyebrow={t.roundOf(round + 1, rounds)}
        judge={judge}
        deadline={endsAt === null ? undefined : { startedAt, endsAt, now: () => attempt.now() }}
        canGiveUp
        heldBack={!attempt.view.standings}
        soFar={draft.peek().of === of ? draft.peek().cells : undefined}
        onDraft={(cells) => {
          draft.value = { of, cells };
        }}
        me={own.player}
        costume={costumesOf(review)}
      >
        {() => <GoOn onNext={onNext}>{round + 1 < rounds ? t.next : t.results}</GoOn>}
      </Solo>
    </main>
  );
}

export function ReviewRound({ attempt, round, onBack }: { attempt: Attempt; round: number; onBack(): void }) {
  const { reply, instead } = useReply(() => attempt.review(round));
  useBack(onBack);
  const back = <Button onClick={onBack}>{t.back}</Button>;
  if (!reply) {
    return (
      <Message title={t.round(round + 1)}>
        {instead}
        {back}
      </Message>
    );
  }
  const outcome = outcomeOf(reply);
  return (
    <main class="solo-page">
      <h1 class="unseen">{attempt.view.title || t.untitled}</h1>
      <Solo
        question={reply.question}
        eyebrow={t.roundOf(round + 1, attempt.view.rounds)}
        judge={() => outcome}
        outcome={outcome}
        me={attempt.view.attempt.player}
        costume={costumesOf(reply)}
      >
        {() => back}
      </Solo>
    </main>
  );
}
