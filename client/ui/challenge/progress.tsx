import { challengeWords as t } from '../../i18n/challenge.ts';
import { number } from '../../i18n/language.ts';
import { pageLink } from '../browser/address.ts';
import { copyText } from '../kit/clipboard.ts';
import { Button, Icon, Notice, Section } from '../kit/controls.tsx';
import { icons } from '../kit/icons.ts';
import { Message } from '../kit/message.tsx';
import { GoOn } from './go-on.tsx';
import type { Attempted } from './round.tsx';
import { Terms } from './terms.tsx';

interface ProgressProps extends Attempted {
  onNext(): Promise<void>;
  onReview(round: number): void;
}

/** An attempt between its rounds, and after the last. */
export function Progress({ attempt, view, onNext, onReview }: ProgressProps) {
  const { name, player, results } = view.attempt;
  const finished = results.length === view.rounds;
  const right = results.filter(({ correct }) => correct).length;
  const points = results.reduce((sum, result) => sum + (result.points ?? 0), 0);
  const standings = view.standings?.filter(({ rank }) => rank !== null);
  return (
    <Message title={finished ? t.done(name) : view.title || t.untitled}>
      {view.standings && results.length > 0 ? (
        <p class="challenge-score">{t.score(right, results.length, points)}</p>
      ) : (
        <Terms {...view} />
      )}
      <div class="challenge-card stack">
        {!finished && !view.closed && <GoOn onNext={onNext}>{t.goOn(results.length + 1)}</GoOn>}
        {!finished && view.closed && <Notice>{t.closed}</Notice>}
        {!view.standings && results.length > 0 && <Notice tone="good">{t.heldBack}</Notice>}
        <ul class="challenge-rounds">
          {results.map(({ correct }, round) => (
            <li key={round}>
              <Button class={correct ? 'right' : ''} onClick={() => onReview(round)}>
                <Icon path={correct === null ? icons.lock : correct ? icons.check : icons.close} />
                {t.round(round + 1)}
                <span class="unseen">{t.marks[correct === null ? 'held' : correct ? 'right' : 'wrong']}</span>
              </Button>
            </li>
          ))}
        </ul>
        {view.players > 1 && standings && standings.length > 0 && (
          <Section title={t.best(view.players)}>
            <ol class="challenge-standings">
              {standings.map((row) => (
                <li key={row.player} class={`row ${row.player === player ? 'own' : ''}`}>
                  <span class="muted">{row.rank}</span>
                  <span class="grow clip">{row.name}</span>
                  {number(row.points)}
                </li>
              ))}
            </ol>
          </Section>
        )}
        <div>
          <Button kind="quiet" icon={icons.link} onClick={() => copyText(attempt.link)}>
            {t.elsewhere}
          </Button>
          <p class="muted">{t.elsewhereHint}</p>
        </div>
        {finished && (
          <a class="button" {...pageLink('/')}>
            {t.drawOne}
          </a>
        )}
      </div>
    </Message>
  );
}
