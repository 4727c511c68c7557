// A challenge, for someone who has its link: the way in, each round, and the results.
import './challenge.css';
import { useEffect, useState } from 'preact/hooks';
import { RoomError } from '../../../shared/errors.ts';
import { challengeLink, parseChallengeLink } from '../../../shared/links.ts';
import { challengeWords as t } from '../../i18n/challenge.ts';
import { explain } from '../../i18n/errors.ts';
import { type Attempt, joinChallenge, readChallenge } from '../../sdk/challenge.ts';
import type { ChallengeView } from '../../sdk/index.ts';
import { identity, myName } from '../browser/memory.ts';
import { here } from '../browser/route.ts';
import { Button, Notice } from '../kit/controls.tsx';
import { Form, NameField } from '../kit/form.tsx';
import { DeadEnd, Message } from '../kit/message.tsx';
import { Trouble } from '../kit/toasts.tsx';
import { useReply } from '../kit/use-reply.tsx';
import { rememberToken, tokenFor } from './attempts.ts';
import { Progress } from './progress.tsx';
import { type Attempted, PlayRound, ReviewRound } from './round.tsx';
import { Terms } from './terms.tsx';

/** A private link's token is remembered and taken out of the address, so that the address is safe to pass on. */
async function open(id: string): Promise<{ link: string; view: ChallengeView; attempt?: Attempt }> {
  const { token: given, ...address } = parseChallengeLink(location.href);
  const link = challengeLink({ ...address, origin: here });
  if (given) {
    rememberToken(id, given);
    history.replaceState(history.state, '', link);
  }
  const token = tokenFor(id);
  const view = await readChallenge(link, token);
  return { link, view, attempt: view.attempt ? await joinChallenge(link, { token }) : undefined };
}

export function ChallengePage({ id }: { id: string }) {
  const { reply, error: unopened, retry } = useReply(() => open(id));
  const [started, setStarted] = useState<Attempt>();
  const attempt = started ?? reply?.attempt;
  const [watched, setWatched] = useState<{ gone?: RoomError }>({});
  useEffect(() => {
    attempt?.watch((gone) => setWatched({ gone }));
    return () => attempt?.close();
  }, [attempt]);
  const error = unopened ?? watched.gone;
  if (error) {
    const mayPass = !(error instanceof RoomError) || error.code === 'unreachable' || error.code === 'unavailable';
    return <DeadEnd title={t.cannotOpen} cause={explain(error)} retry={mayPass ? retry : undefined} />;
  }
  if (attempt) {
    return (
      <>
        <Playing id={id} attempt={attempt} view={attempt.view} />
        {attempt.offline && <Trouble text={t.offline} />}
      </>
    );
  }
  if (!reply) return <Message title={t.opening} />;
  const { link, view } = reply;
  const start = async ({ name }: Record<string, string>) => {
    myName.value ||= name;
    const joined = await joinChallenge(link, { name, token: tokenFor(id), roomToken: identity().token });
    await joined.next();
    setStarted(joined);
  };
  return (
    <Message title={view.title || t.untitled}>
      <Terms {...view} />
      {view.closed ? (
        <Notice>{explain(new RoomError('challenge-closed'))}</Notice>
      ) : (
        <Form class="challenge-card stack" onSubmit={start}>
          <NameField label={t.yourName} name={myName.peek()} required />
          <Button type="submit" kind="primary" class="large">
            {t.start}
          </Button>
          <p class="muted">{view.rounds === 1 ? t.oneTry : t.once}</p>
        </Form>
      )}
    </Message>
  );
}

/** A round that has begun is shown at once, since its clock runs. It stays, with its verdict, until the next press. */
function Playing({ id, ...attempted }: Attempted & { id: string }) {
  const { attempt, view } = attempted;
  const [begun, setBegun] = useState(view.attempt.open);
  const [reviewed, setReviewed] = useState<number>();
  const next = async () => {
    await attempt.next().catch((error) => {
      if (error.code !== 'challenge-closed') throw error;
      return attempt.refresh();
    });
    setBegun(attempt.view.attempt.open);
  };
  if (reviewed !== undefined) {
    const onBack = () => setReviewed(undefined);
    return <ReviewRound key={view.standings === null} {...attempted} round={reviewed} onBack={onBack} />;
  }
  const { open, results } = view.attempt;
  const shown = begun && (open?.round === begun.round ? open : results[begun.round] && begun);
  if (shown) return <PlayRound key={shown.round} {...attempted} id={id} open={shown} onNext={next} />;
  return <Progress {...attempted} onNext={next} onReview={setReviewed} />;
}
