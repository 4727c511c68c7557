// All that decides what a challenge's player may see. Mazes, answers, verdicts and standings leave only through here.
import { cellsOf, questionOf } from '../puzzles/puzzle.ts';
import { score } from '../puzzles/score.ts';
import { placedAmong } from '../report/rank.ts';
import type { ChallengeSummary, ChallengeView, Marked, RoundReview } from './protocol.ts';
import {
  type Answer,
  answersOf,
  type Challenge,
  endsAt,
  hasRunOut,
  holdsBack,
  isClosed,
  type Player,
  playersOf,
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
  const attempt = player ? viewAttempt(challenge, player, now) : null;
  const standings = holdsBack(challenge, now) ? null : viewStandings(challenge, player, now);
  return { ...termsOf(challenge, now), now, attempt, standings, players: playersOf(challenge).length };
}

function viewAttempt(challenge: Challenge, player: Player, now: number): ChallengeView['attempt'] {
  const { id, name, begunAt, answers, draft } = player;
  const isOpen = begunAt !== null && !hasRunOut(challenge, player, now) && !isClosed(challenge, now);
  const round = answers.length;
  const puzzle = challenge.puzzles[round];
  return {
    player: id,
    name,
    results: answersOf(challenge, player, now).map((answer) => marked(challenge, answer, now)),
    open: isOpen
      ? {
          round,
          question: questionOf(puzzle),
          startedAt: begunAt,
          endsAt: endsAt(challenge, begunAt),
          draft: draft?.answer.attempt ? { cells: cellsOf(draft.answer.attempt, puzzle), at: draft.at } : null,
        }
      : null,
  };
}

function viewStandings(challenge: Challenge, own: Player | undefined, now: number): ChallengeView['standings'] {
  const pointsOf = (player: Player) => answersOf(challenge, player, now).reduce((sum, { points }) => sum + points, 0);
  const rows = playersOf(challenge)
    .map((player) => ({ player: player.id, name: player.name, points: pointsOf(player) }))
    .sort((a, b) => b.points - a.points);
  const isPlaced = placedAmong(rows);
  return rows
    .filter(({ player }, place) => place < TOP || player === own?.id)
    .map((row) => ({ ...row, rank: rows.findIndex(({ points }) => points === row.points) + 1 }))
    .filter((row) => isPlaced(row) || row.player === own?.id)
    .map((row) => (isPlaced(row) ? row : { ...row, rank: null }));
}

/** Null unless the round is over for this player. */
export function viewRound(challenge: Challenge, player: Player, round: number, now: number): RoundReview | null {
  const answer = answersOf(challenge, player, now)[round];
  if (!answer) return null;
  const puzzle = challenge.puzzles[round];
  const cells = answer.attempt && cellsOf(answer.attempt, puzzle);
  const submitted = answer.nonce !== undefined;
  const own = { ...marked(challenge, answer, now), question: questionOf(puzzle), cells, submitted };
  if (holdsBack(challenge, now)) return { ...own, reveal: null, names: {} };
  const attemptOf = (one: Player) => answersOf(challenge, one, now)[round]?.attempt ?? null;
  const others = challenge.players.filter((other) => other !== player && attemptOf(other));
  const rats = [player, ...others.slice(1 - MOST_RATS)];
  const { reveal } = score(
    puzzle,
    rats.map(attemptOf),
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
