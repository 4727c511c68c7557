import { challengeWords as t } from '../../i18n/challenge.ts';
import type { ChallengeView } from '../../sdk/index.ts';

export function Terms({
  rounds,
  seconds,
  closesAt,
  closed,
}: Pick<ChallengeView, 'rounds' | 'seconds' | 'closesAt' | 'closed'>) {
  const closing = closed ? t.closed : closesAt !== null && t.closes(closesAt);
  return <p class="muted">{[t.terms(rounds, seconds), closing].filter(Boolean).join(' · ')}</p>;
}
