// All that decides what a challenge's player may see. Mazes, answers, verdicts and standings leave only through here.

import { mistakeOf } from '../play/grade.ts';
import { placedAmong, TOP } from '../play/rank.ts';
import { standingsOf } from '../play/results.ts';
import { revealOf } from '../play/reveal.ts';
import { cellsOf, questionOf } from '../puzzles/puzzle.ts';
import type { ChallengeSummary, ChallengeView, Marked, RoundReview } from './protocol.ts';
import {
  answersOf,
  type Challenge,
  endsAt,
  type Given,
  hasRunOut,
  holdsBack,
  isClosed,
  ownRoundsOf,
  type Player,
  playersOf,
} from './state.ts';

const MOST_RATS = 12;
const HELD: Marked = { correct: null, points: null, mistake: null };

function termsOf(challenge: Challenge, now: number) {
  const { title, puzzles, seconds, closesAt, holdBack, homework } = challenge;
  return { title, rounds: puzzles.length, seconds, closesAt, closed: isClosed(challenge, now), holdBack, homework };
}

function marked(challenge: Challenge, given: Given, round: number, now: number): Marked {
  const { correct, points, own } = given;
  if (holdsBack(challenge, now)) return { ...HELD, own };
  return { correct, points, mistake: mistakeOf(challenge.puzzles[round], given), own };
}

export function viewChallenge(
  challenge: Challenge,
  player: Player | undefined,
  now: number,
  needsCode = false,
): ChallengeView {
  const attempt = player ? viewAttempt(challenge, player, now) : null;
  const standings = holdsBack(challenge, now) ? null : viewStandings(challenge, player, now);
  return { ...termsOf(challenge, now), now, needsCode, attempt, standings, players: playersOf(challenge).length };
}

function viewAttempt(challenge: Challenge, player: Player, now: number): ChallengeView['attempt'] {
  const { id, name, begunAt, answers, draft } = player;
  const isOpen = begunAt !== null && !hasRunOut(challenge, player, now) && !isClosed(challenge, now);
  const round = answers.length;
  const puzzle = challenge.puzzles[round];
  return {
    player: id,
    name,
    results: answersOf(challenge, player, now).map((answer, over) => marked(challenge, answer, over, now)),
    ownRounds: ownRoundsOf(challenge, player),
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
  const entrants = playersOf(challenge).map((player) => ({ player, rounds: answersOf(challenge, player, now) }));
  const rows = standingsOf(entrants);
  const isPlaced = placedAmong(rows);
  const top = challenge.homework ? 0 : TOP;
  return rows
    .filter((row, place) => (place < top && isPlaced(row)) || row.who.player === own)
    .map((row) => ({
      player: row.who.player.id,
      name: row.who.player.name,
      points: row.points,
      rank: isPlaced(row) ? row.rank : null,
    }));
}

/** Null unless the round is over for this player. */
export function viewRound(challenge: Challenge, player: Player, round: number, now: number): RoundReview | null {
  const answer = answersOf(challenge, player, now)[round];
  if (!answer) return null;
  const puzzle = challenge.puzzles[round];
  const cells = answer.attempt && cellsOf(answer.attempt, puzzle);
  const submitted = answer.nonce !== undefined;
  const own = { ...marked(challenge, answer, round, now), question: questionOf(puzzle), cells, submitted };
  if (holdsBack(challenge, now)) return { ...own, reveal: null, names: {} };
  const rats = [{ person: player.id, name: player.name, attempt: answer.attempt }];
  const most = challenge.homework ? 1 : MOST_RATS;
  // The latest others, found from the end so that a large challenge is not read whole.
  for (let id = challenge.players.length; id > 0 && rats.length < most; id--) {
    const other = challenge.players[id - 1];
    const attempt = other !== player && answersOf(challenge, other, now)[round]?.attempt;
    if (attempt) rats.splice(1, 0, { person: id, name: other.name, attempt });
  }
  const names = Object.fromEntries(rats.map(({ person, name }) => [person, name]));
  return { ...own, reveal: revealOf(puzzle, rats), names };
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
