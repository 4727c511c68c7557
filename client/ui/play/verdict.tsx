import type { Marked } from '../../../shared/challenge/protocol.ts';
import type { Reveal } from '../../../shared/play/reveal.ts';
import { introOf } from '../../../shared/puzzles/puzzle.ts';
import { number, paragraph } from '../../i18n/language.ts';
import { ownMistake } from '../../i18n/mistakes.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { Icon } from '../kit/controls.tsx';
import type { Posed } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import { lengthIn } from '../puzzles/measures.ts';

/** How an answer did, as far as its player may know. */
export interface Outcome extends Pick<Marked, 'correct'>, Partial<Omit<Marked, 'correct'>> {
  /** The answer as cell indexes, or null if there was none. */
  cells: number[] | null;
  /** Null while the best answer is withheld. The board then shows only this answer. */
  reveal: Reveal | null;
  /** The server did not have all of `cells` in time, so the verdict is not of them. */
  late?: boolean;
  /** A sentence to add to the verdict. */
  note?: string;
}

export const bestInWords = ({ question, maze }: Posed, { cost, proven }: Reveal): string =>
  gameOf(question.mode).words.best(lengthIn(maze, cost), proven);

export function OwnVerdict(props: Outcome & Posed) {
  const { cells, reveal, correct, points, own, note } = props;
  const tone = own || correct === null ? '' : correct ? 'right' : 'wrong';
  return (
    <div class={`verdict ${tone}`} tabIndex={-1}>
      <h3 class="row">
        <Icon name={own ? 'pen' : (correct ?? cells) ? 'check' : 'close'} />
        <span class="grow">{headlineOf(props)}</span>
        {typeof points === 'number' && <span class="points">+{number(points)}</span>}
      </h3>
      <p>{paragraph([reveal && bestInWords(props, reveal), whyWrong(props), own && t.satOutNote, note])}</p>
    </div>
  );
}

function headlineOf({ question, maze, cells, correct, own, late }: Outcome & Posed): string {
  const game = gameOf(question.mode);
  if (own) return t.satOut;
  if (correct) return game.words.right ?? t.right;
  if (!cells) return t.noAnswer;
  if (correct === null) return t.handedIn;
  if (late) return t.late;
  return game.canSubmit(maze, cells) ? t.wrong : t.notFinished;
}

function whyWrong({ question, maze, cells, reveal, correct, mistake, late }: Outcome & Posed): string | undefined {
  if (!reveal || !cells || correct) return;
  const flaw = gameOf(question.mode).shortfall({ question, maze, reveal, own: cells }, cells);
  if (late) return flaw ? t.partlyLate : t.tooLate;
  return paragraph([flaw, mistake && ownMistake[mistake](introOf(question).solver)]);
}
