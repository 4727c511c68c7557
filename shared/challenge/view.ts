// All that decides what a challenge's player may see. Mazes, answers, verdicts and standings leave only through here.
import { cellsOf, questionOf } from '../puzzles/puzzle.ts';
import { score } from '../puzzles/score.ts';
import type { ChallengeSummary, ChallengeView, Marked, RoundReview } from './protocol.ts';
import {
  type Answer,
  answersOf,
  type Challenge,
  endsAt,
  hasMissed,
  holdsBack,
  isClosed,
  type Player,
  playersOf,
  pointsOf,
} from './state.ts';

const TOP = 5;
const MOST_RATS = 12;
const HELD: Marked = { correct: null, points: null, mistake: null };

function termsOf(challenge: Challenge, now: number) {
  const { title, puzzles, seconds, closesAt, holdBack } = challenge;
  return { title, rounds: puzzles.length, seconds, closesAt, closed: isClosed(challenge, now), holdBack };
}

function marked(challenge: Challenge, { correct, points, mistake }: Answer, now: number): Marked {
  return holdsBack(challenge, now) ? HELD : { correct, points, mistake };
}

export function viewChallenge(challenge: Challenge, player: Player | undefined, now: number): ChallengeView {
  const players = playersOf(challenge);
  const attempt = player ? viewAttempt(challenge, player, now) : null;
  const standings = holdsBack(challenge, now) ? null : viewStandings(players, player);
  return { ...termsOf(challenge, now), now, attempt, standings, players: players.length };
}

function viewAttempt(challenge: Challenge, player: Player, now: number): ChallengeView['attempt'] {
  const { id, name, begunAt, answers } = player;
  const isOpen = begunAt !== null && !hasMissed(challenge, player, now) && !isClosed(challenge, now);
  const round = answers.length;
  return {
    player: id,
    name,
    results: answersOf(challenge, player, now).map((answer) => marked(challenge, answer, now)),
    open: isOpen
      ? {
          round,
          question: questionOf(challenge.puzzles[round]),
          startedAt: begunAt,
          endsAt: endsAt(challenge, begunAt),
        }
      : null,
  };
}

function viewStandings(players: Player[], own?: Player): ChallengeView['standings'] {
  const rows = players.map((player) => ({ player: player.id, name: player.name, points: pointsOf(player) }));
  const top = rows
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .slice(0, TOP);
  const shown = new Set([...top, ...rows.filter(({ player }) => player === own?.id)]);
  return [...shown].map((row) => ({ ...row, rank: 1 + rows.filter(({ points }) => points > row.points).length }));
}

/** Null unless the round is over for this player. */
export function viewRound(challenge: Challenge, player: Player, round: number, now: number): RoundReview | null {
  const answer = answersOf(challenge, player, now)[round];
  if (!answer) return null;
  const puzzle = challenge.puzzles[round];
  const cells = answer.attempt && cellsOf(answer.attempt, puzzle);
  const own = { ...marked(challenge, answer, now), question: questionOf(puzzle), cells };
  if (holdsBack(challenge, now)) return { ...own, reveal: null, names: {} };
  const others = challenge.players.filter((other) => other !== player && other.answers[round]?.attempt);
  const rats = [player, ...others.slice(1 - MOST_RATS)];
  const attempts = rats.map(({ answers }) => answers[round]?.attempt ?? null);
  const { reveal } = score(
    puzzle,
    attempts,
    rats.map(({ id }) => id),
  );
  return { ...own, reveal, names: Object.fromEntries(rats.map(({ id, name }) => [id, name])) };
}

/** For its host or maker. */
export function summaryOf(id: string, challenge: Challenge, now: number): ChallengeSummary {
  const { key, madeAt, puzzles, reopened } = challenge;
  const answered = playersOf(challenge).map((player) => answersOf(challenge, player, now).length);
  return {
    ...termsOf(challenge, now),
    id,
    key,
    time: madeAt,
    answersOut: (reopened || !holdsBack(challenge, now)) && answered.some(Boolean),
    started: answered.length,
    finished: answered.filter((count) => count === puzzles.length).length,
  };
}
