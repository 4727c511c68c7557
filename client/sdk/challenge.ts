import type { ChallengeView, Marked, RoundReview } from '../../shared/challenge/protocol.ts';
import { isPupilToken, pupilToken } from '../../shared/class/codes.ts';
import { unpackMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError } from '../../shared/errors.ts';
import { type ChallengeAddress, challengeLink, parseChallengeLink } from '../../shared/links.ts';
import type { Cell, Maze } from '../../shared/maze/maze.ts';
import { type Intro, introOf, type Question } from '../../shared/puzzles/puzzle.ts';
import { credentials, jsonBody, mayPass, request } from './connection/http.ts';
import { indicesIn } from './drawing/editor.ts';
import { randomId } from './drawing/undo.ts';
import { DraftSender } from './play/draft-sender.ts';
import { newToken } from './token.ts';

export interface AttemptOptions {
  /** For someone new to the challenge. */
  name?: string;
  /** `attempt.token`, to go on with that attempt. A room's token starts one that counts as that person of the room. */
  token?: string;
  /** To count as a person of the room while the attempt has a token of its own. */
  roomToken?: string;
  /** A code from the class list. The attempt is that pupil's one attempt, whatever the options above say. */
  pupilCode?: string;
  /** Milliseconds to keep retrying each request while the server cannot be reached. */
  timeout?: number;
}

export interface Round extends Intro {
  /** Counted from 0. */
  round: number;
  maze: Maze;
  question: Question;
  /** By the server's clock, which is `attempt.now()`. It ends by its clock or by the closing, if there is either. */
  startedAt: number;
  endsAt: number | null;
}

const RETRY_MS = 500;
/** A request that is unanswered for the first of these means that the network is down. After the second it is given up. */
const [SILENCE_MS, REQUEST_MS] = [4000, 20_000];
/** Milliseconds between drafts, and between a watcher's requests. Both grow in a large challenge, to bound its load. */
const draftInterval = (players: number) => Math.max(1000, 4 * players);
const watchInterval = (players: number) => Math.max(5000, 20 * players);
/** The interval of either around a deadline. */
const HURRIED_MS = 250;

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
  const { name, roomToken, pupilCode, token = address.token ?? newToken(), timeout = 20_000 } = options;
  const pupil = pupilCode === undefined ? isPupilToken(roomToken) && roomToken : pupilToken(pupilCode);
  const attempt = new Attempt({ ...address, token: pupil || token }, timeout);
  await attempt.join({ name, roomToken });
  return attempt;
}

/** One person's run through a challenge. Every request is safe to repeat, so each is retried until it is answered. */
export class Attempt {
  /** The challenge and this attempt, as of the last `next` or `refresh`. `watch` keeps it fresh. */
  view!: ChallengeView & { attempt: NonNullable<ChallengeView['attempt']> };
  /** The last request was not answered. The watcher is called when this changes. */
  offline = false;
  readonly #address: Required<ChallengeAddress>;
  readonly #timeout: number;
  readonly #closing = new AbortController();
  #round: Round | null = null;
  #clockOffset = -Infinity;
  #replies = 0;
  readonly #drafts = new DraftSender(() => this.#untilDraft());
  #watcher?: (error?: RoomError) => void;
  #watchTimer?: ReturnType<typeof setTimeout>;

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
    await this.#askForView('', jsonBody('POST', body));
  }

  async refresh(): Promise<void> {
    await this.#askForView('');
  }

  /**
   * Keeps `view` fresh, by asking every few seconds and at each deadline, and calls `watcher` with each new one. If the
   * attempt is gone, the last call has the cause. There is one watcher at a time, until `close`.
   */
  watch(watcher: (error?: RoomError) => void): void {
    this.#watcher = watcher;
    this.#refreshLater();
  }

  /** Begins the first round that is not over, or gives the one that has begun. Null after the last. */
  async next(): Promise<Round | null> {
    await this.#askForView('/next', { method: 'POST' });
    const { attempt, rounds } = this.view;
    if (!attempt.open && attempt.results.length < rounds) throw new RoomError('challenge-closed');
    return attempt.open && this.#round;
  }

  /**
   * Stores the answer so far, which counts if the clock or the closing ends the round. Call it as often as you like: the
   * latest is sent, and retried. Of several, the one that was drawn last counts, by `at` on the clock of `now`.
   */
  draft(cells: Cell[], at = this.now()): void {
    const { round, indices } = this.#check(cells);
    const init = jsonBody('PUT', { cells: indices, at: Math.round(at) });
    this.#drafts.send(() =>
      this.#requestOnce(`/rounds/${round}/draft`, init).catch((error) => {
        if (mayPass(error)) throw error;
        // The round is probably over, which a watcher should hear at once.
        this.#refreshLater(0);
      }),
    );
  }

  /** A path from the start or, where the game adds walls, those walls. An unfinished path is taken, and is not right. */
  async submit(cells: Cell[]): Promise<Marked> {
    const { correct, points, mistake } = await this.answer(cells);
    return { correct, points, mistake };
  }

  /** As `submit`, and gives all that `review` would. */
  async answer(cells: Cell[]): Promise<RoundReview> {
    const { round, indices } = this.#check(cells);
    const review = await this.#request<RoundReview>(
      `/rounds/${round}`,
      jsonBody('POST', { cells: indices, nonce: randomId() }),
    );
    this.#drafts.stop();
    return review;
  }

  /** A round that is over: one's answer and, unless they are held back, its verdict and the best answer. */
  review(round: number): Promise<RoundReview> {
    return this.#request(`/rounds/${round}`);
  }

  /** Stops any request. The attempt stays on the server. */
  close(): void {
    this.#closing.abort();
    this.#drafts.stop();
    this.#watcher = undefined;
    clearTimeout(this.#watchTimer);
  }

  #check(cells: Cell[]): { round: number; indices: number[] } {
    if (!this.#round) throw new RoomError(this.view.attempt.results.length > 0 ? 'already-answered' : 'round-not-open');
    const { round, maze, question } = this.#round;
    const indices = indicesIn(maze, cells, 'walls' in question ? 'walls-illegal' : 'path-illegal');
    if (indices instanceof RoomError) throw indices;
    return { round, indices: [...indices] };
  }

  #untilDraft(): number {
    const interval = draftInterval(this.view.players);
    const left = (this.#round?.endsAt ?? Infinity) - this.now();
    return Math.abs(left) < 2 * interval ? HURRIED_MS : interval;
  }

  #refreshLater(ms = this.#untilRefresh()): void {
    clearTimeout(this.#watchTimer);
    const failed = (error: RoomError) =>
      mayPass(error) ? this.#refreshLater(watchInterval(this.view.players)) : this.#watcher?.(error);
    if (this.#watcher) this.#watchTimer = setTimeout(() => this.refresh().catch(failed), ms);
  }

  #untilRefresh(): number {
    const { closed, closesAt, players, attempt } = this.view;
    const due = Math.min((!closed && closesAt) || Infinity, attempt.open?.endsAt ?? Infinity);
    return Math.min(watchInterval(players), Math.max(HURRIED_MS, due - this.now()));
  }

  async #askForView(path: string, init?: RequestInit): Promise<void> {
    const [before, sentAt] = [this.view, Date.now()];
    const view = await this.#request<ChallengeView>(path, init);
    // A read that was overtaken may be the older of the two.
    if (!init && this.view !== before) return this.#askForView(path);
    if (!view.attempt) throw new RoomError('no-person');
    const { open } = view.attempt;
    this.view = { ...view, attempt: view.attempt };
    // The server read its clock between the request and the reply. A slow reply must not set a round's clock back.
    this.#clockOffset = Math.min(Math.max(this.#clockOffset, view.now - Date.now()), view.now - sentAt);
    // A read does not move on to a round that another device began, or an answer to this one would go there.
    if (open && (init || open.round === this.#round?.round))
      this.#round = { ...open, ...introOf(open.question), maze: unpackMaze(open.question.maze) };
    this.#refreshLater();
    this.#watcher?.();
  }

  async #requestOnce<Reply>(path: string, init: RequestInit): Promise<Reply> {
    const { origin, id, key, token } = this.#address;
    const headers = { ...init.headers, ...credentials(key, token) };
    const [patience, closing] = [new AbortController(), this.#closing.signal];
    const giveUp = () => patience.abort();
    const replies = this.#replies;
    // A request that was lost says nothing of the network once a later one has been answered.
    const noteSilence = () => this.#replies === replies && this.#setOffline(true);
    const timers = [setTimeout(noteSilence, SILENCE_MS), setTimeout(giveUp, REQUEST_MS)];
    if (closing.aborted) giveUp();
    closing.addEventListener('abort', giveUp);
    let isAnswered = true;
    try {
      return await request(origin, `/challenges/${id}${path}`, { ...init, headers, signal: patience.signal });
    } catch (error) {
      isAnswered = !patience.signal.aborted && (error as RoomError).code !== 'unreachable';
      throw isAnswered || closing.aborted ? error : new RoomError('unreachable', origin);
    } finally {
      timers.forEach(clearTimeout);
      closing.removeEventListener('abort', giveUp);
      this.#replies += Number(isAnswered);
      if (isAnswered) this.#setOffline(false);
      else noteSilence();
    }
  }

  #setOffline(offline: boolean): void {
    if (offline === this.offline) return;
    this.offline = offline;
    this.#watcher?.();
  }

  async #request<Reply>(path: string, init: RequestInit = {}): Promise<Reply> {
    for (const until = Date.now() + this.#timeout; ; ) {
      try {
        return await this.#requestOnce(path, init);
      } catch (error) {
        const { code } = error as RoomError;
        if (this.#closing.signal.aborted) throw new RoomError('closed');
        if ((code !== 'unreachable' && code !== 'unavailable') || Date.now() > until) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
}
