import { useEffect, useState } from 'preact/hooks';
import type { RoomError } from '../../../shared/errors.ts';
import { parseChallengeLink } from '../../../shared/links.ts';
import type { Cell } from '../../../shared/maze/maze.ts';
import { challengeWords as t } from '../../i18n/challenge.ts';
import { raceWords } from '../../i18n/race.ts';
import type { Attempt, RoundReview } from '../../sdk/index.ts';
import { keepDraft } from '../browser/left-work.ts';
import { colourOf } from '../kit/avatar.tsx';
import { Button } from '../kit/controls.tsx';
import { useBack } from '../kit/dialog.tsx';
import { Message } from '../kit/message.tsx';
import { useTitle } from '../kit/title.ts';
import { useReply } from '../kit/use-reply.tsx';
import { Solo } from '../play/solo.tsx';
import type { Outcome } from '../play/verdict.tsx';
import { draft } from './attempts.ts';
import { GoOn } from './go-on.tsx';

/** The view is passed beside its attempt, so that a component renders again when the attempt has a new one. */
export interface Attempted {
  attempt: Attempt;
  view: Attempt['view'];
}

function outcomeOf(review: RoundReview, unsent = false): Outcome {
  if (review.submitted || review.own) return review;
  return { ...review, note: unsent ? raceWords.partlyLate : review.cells ? t.asItStood : undefined };
}

const costumesOf = (review?: RoundReview) => (player: number) => ({
  name: review?.names[player],
  colour: colourOf(player),
});

interface PlayProps extends Attempted {
  id: string;
  open: NonNullable<Attempt['view']['attempt']['open']>;
  onNext(): Promise<void>;
}

/** The later of this browser's draft and the server's, which may be from another device. */
function latestDraft(of: string, { question: { maze }, draft: sent }: PlayProps['open']) {
  const { cells, at = 0 } = draft.peek().of === of ? draft.peek() : {};
  if (cells && (!sent || at > sent.at)) return { cells, at, unsent: true };
  if (!sent) return;
  const cellAt = (index: number): Cell => [Math.floor(index / maze.cols), index % maze.cols];
  return { cells: sent.cells.map(cellAt), at: sent.at, unsent: false };
}

const indicesOf = (cells: Cell[], { maze }: RoundReview['question']) =>
  cells.map(([row, col]) => row * maze.cols + col);

/** Whether this browser has another answer than the one that counted. */
function isUnsent(of: string, { cells, question }: RoundReview): boolean {
  const { of: round, cells: drawn = [] } = draft.peek();
  return round === of && `${indicesOf(drawn, question)}` !== `${cells ?? []}`;
}

export function PlayRound({ id, attempt, view, open, onNext }: PlayProps) {
  const { round, question, startedAt, endsAt } = open;
  const { title, rounds, closed, attempt: own } = view;
  const of = `${id} ${own.player} ${round}`;
  const roundsLeft = rounds - round - 1 - own.ownRounds.filter((one) => one > round).length;
  const [soFar] = useState(() => latestDraft(of, open));
  const [review, setReview] = useState<RoundReview>();
  useTitle(title || t.untitled);

  useEffect(() => {
    if (soFar?.unsent) attempt.draft(soFar.cells, soFar.at);
    else if (soFar) draft.value = { of, cells: soFar.cells, at: soFar.at };
  }, []);

  // The clock, the closing or another tab has ended the round, or a closing has let out its verdict. If the request
  // fails, the next view brings another.
  useEffect(() => {
    const result = own.results[round];
    if (result && result.correct !== review?.correct) attempt.review(round).then(setReview, () => {});
  }, [view]);

  const judge = async (cells: Cell[]): Promise<Outcome> => {
    const over = await attempt.answer(cells).catch((error: RoomError) => {
      if (!['late', 'already-answered', 'challenge-closed'].includes(error.code)) throw error;
      return attempt.review(round);
    });
    setReview(over);
    keepDraft();
    return outcomeOf(over, isUnsent(of, over));
  };
  return (
    <main class="solo-page">
      <h1 class="unseen">{title || t.untitled}</h1>
      <Solo
        question={question}
        eyebrow={t.roundOf(round + 1, rounds)}
        aside={own.results[round - 1]?.own && t.skipped(round)}
        judge={judge}
        deadline={endsAt === null ? undefined : { startedAt, endsAt, now: () => attempt.now() }}
        canGiveUp
        heldBack={!view.standings}
        soFar={soFar?.cells}
        onDraft={(cells) => {
          const at = Math.round(attempt.now());
          draft.value = { of, cells, at };
          attempt.draft(cells, at);
          const { key } = parseChallengeLink(attempt.link);
          keepDraft({ id, key, token: attempt.token, round, draft: { cells: indicesOf(cells, question), at } });
        }}
        outcome={review && outcomeOf(review, isUnsent(of, review))}
        me={own.player}
        costume={costumesOf(review)}
      >
        {() => <GoOn onNext={onNext}>{roundsLeft > 0 && !closed ? t.next : t.results}</GoOn>}
      </Solo>
    </main>
  );
}

export function ReviewRound({ attempt, view, round, onBack }: Attempted & { round: number; onBack(): void }) {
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
      <h1 class="unseen">{view.title || t.untitled}</h1>
      <Solo
        question={reply.question}
        eyebrow={t.roundOf(round + 1, view.rounds)}
        judge={() => outcome}
        outcome={outcome}
        me={view.attempt.player}
        costume={costumesOf(reply)}
      >
        {() => back}
      </Solo>
    </main>
  );
}
