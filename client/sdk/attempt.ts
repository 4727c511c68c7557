import type { ChallengeView, Marked, RoundReview } from '../../shared/challenge/protocol.ts';
import { unpackMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError } from '../../shared/errors.ts';
import { type ChallengeAddress, challengeLink, parseChallengeLink } from '../../shared/links.ts';
import type { Cell, Maze } from '../../shared/maze/maze.ts';
import { type Intro, introOf, type Question } from '../../shared/puzzles/puzzle.ts';
import { indicesIn } from './editor.ts';
import { credentials, jsonBody, request } from './http.ts';
import { newToken } from './token.ts';
import { randomId } from './undo.ts';

export interface AttemptOptions {
  /** For someone new to the challenge. */
  name?: string;
  /** `attempt.token`, to go on with that attempt. A room's token starts one that counts as that person of the room. */
  token?: string;
  /** To count as a person of the room while the attempt has a token of its own. */
  roomToken?: string;
  /** Milliseconds to keep retrying each request while the server cannot be reached. */
  timeout?: number;
}

export interface Round extends Intro {
  /** Counted from 0. */
  round: number;
  maze: Maze;
  question: Question;
  /** By the server's clock, which is `attempt.now()`. With no clock there is no end. */
  startedAt: number;
  endsAt: number | null;
}

const RETRY_MS = 500;

/** What a challenge's link shows before one joins. With the token of an attempt, it has that attempt too. */
export function readChallenge(link: string, token?: string): Promise<ChallengeView> {
  const address = parseChallengeLink(link);
  return request(address.origin, `/challenges/${address.id}`, {
    headers: credentials(address.key, token ?? address.token),
  });
}

/** Starts an attempt at a challenge, or goes on with one. `link` may be an attempt's private link. */
export async function joinChallenge(link: string, options: AttemptOptions = {}): Promise<Attempt> {
  const address = parseChallengeLink(link);
  const { name, roomToken, token = address.token ?? newToken(), timeout = 20_000 } = options;
  const attempt = new Attempt({ ...address, token }, timeout);
  await attempt.join({ name, roomToken });
  return attempt;
}

/** One person's run through a challenge. Every request is safe to repeat, so each is retried until it is answered. */
export class Attempt {
  /** The challenge and this attempt, as of the last `next` or `refresh`. */
  view!: ChallengeView & { attempt: NonNullable<ChallengeView['attempt']> };
  readonly #address: Required<ChallengeAddress>;
  readonly #timeout: number;
  readonly #closing = new AbortController();
  #round: Round | null = null;
  #clockOffset = 0;

  constructor(address: Required<ChallengeAddress>, timeout: number) {
    this.#address = address;
    this.#timeout = timeout;
  }

  /** Keep it private: whoever has it can answer as this person. */
  get token(): string {
    return this.#address.token;
  }

  /** The challenge's link with the token, which carries this attempt to another device. */
  get link(): string {
    return challengeLink(this.#address);
  }

  now(): number {
    return Date.now() + this.#clockOffset;
  }

  async join(body: { name?: string; roomToken?: string }): Promise<void> {
    this.#take(await this.#request('', jsonBody('POST', body)));
  }

  async refresh(): Promise<void> {
    this.#take(await this.#request(''));
  }

  /** Begins the first round that is not over, or gives the one that has begun. Null after the last. */
  async next(): Promise<Round | null> {
    this.#take(await this.#request('/next', { method: 'POST' }));
    const { attempt, rounds } = this.view;
    if (!attempt.open && attempt.results.length < rounds) throw new RoomError('challenge-closed');
    return attempt.open && this.#round;
  }

  /** A path from the start or, where the game adds walls, those walls. An unfinished path is taken, and is not right. */
  async submit(cells: Cell[]): Promise<Marked> {
    const { correct, points, mistake } = await this.answer(cells);
    return { correct, points, mistake };
  }

  /** As `submit`, and gives all that `review` would. */
  async answer(cells: Cell[]): Promise<RoundReview> {
    if (!this.#round) throw new RoomError(this.view.attempt.results.length > 0 ? 'already-answered' : 'round-not-open');
    const { round, maze, question } = this.#round;
    const indices = indicesIn(maze, cells, 'walls' in question ? 'walls-illegal' : 'path-illegal');
    if (indices instanceof RoomError) throw indices;
    return this.#request(`/rounds/${round}`, jsonBody('POST', { cells: [...indices], nonce: randomId() }));
  }

  /** A round that is over: one's answer and, unless they are held back, its verdict and the best answer. */
  review(round: number): Promise<RoundReview> {
    return this.#request(`/rounds/${round}`);
  }

  /** Stops any request. The attempt stays on the server. */
  close(): void {
    this.#closing.abort();
  }

  #take(view: ChallengeView): void {
    if (!view.attempt) throw new RoomError('no-person');
    const { open } = view.attempt;
    this.view = { ...view, attempt: view.attempt };
    this.#clockOffset = view.now - Date.now();
    if (open) this.#round = { ...open, ...introOf(open.question), maze: unpackMaze(open.question.maze) };
  }

  async #request<Reply>(path: string, init: RequestInit = {}): Promise<Reply> {
    const { origin, id, key, token } = this.#address;
    const { signal } = this.#closing;
    for (const until = Date.now() + this.#timeout; ; ) {
      try {
        const headers = { ...init.headers, ...credentials(key, token) };
        return await request(origin, `/challenges/${id}${path}`, { ...init, headers, signal });
      } catch (error) {
        const { code } = error as RoomError;
        if (signal.aborted) throw new RoomError('closed');
        if ((code !== 'unreachable' && code !== 'unavailable') || Date.now() > until) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
}
