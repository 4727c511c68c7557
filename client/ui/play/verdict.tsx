import type { Maze } from '../../../shared/maze/maze.ts';
import type { GameName } from '../../../shared/puzzles/games.ts';
import type { Reveal } from '../../../shared/puzzles/score.ts';
import { number, paragraph } from '../../i18n/language.ts';
import { raceWords } from '../../i18n/race.ts';
import { soloWords as t } from '../../i18n/solo.ts';
import { Icon } from '../kit/controls.tsx';
import { icons } from '../kit/icons.ts';
import type { RevealProps } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import { lengthIn } from '../puzzles/measures.ts';

export type Ending = 'submitted' | 'gave-up';

/** How an answer did, as far as its player may know. */
export interface Outcome {
  /** The answer as cell indexes, or null if there was none. */
  cells: number[] | null;
  /** Null while the verdict is withheld. */
  correct: boolean | null;
  /** Null while the best answer is withheld. The board then shows only this answer. */
  reveal: Reveal | null;
  points?: number | null;
  /** A sentence to add to the verdict. */
  note?: string;
}

interface VerdictProps {
  mode: GameName;
  maze: Maze;
  outcome: Outcome;
  own: number[] | null;
  revealed: RevealProps | null;
}

export function SoloVerdict({ mode, maze, outcome: { correct, points, note }, own, revealed }: VerdictProps) {
  const game = gameOf(mode);
  const right = game.words.right ?? raceWords.right;
  const wrong = own && game.canSubmit(maze, own) ? raceWords.wrong : t.notFinished;
  const headline = !own ? raceWords.noAnswer : correct === null ? t.handedIn : correct ? right : wrong;
  const sentences = [
    revealed && game.words.best(lengthIn(revealed.maze, revealed.reveal.cost), revealed.reveal.proven),
    revealed && own && !correct && game.shortfall(revealed, own),
    note,
  ];
  return (
    <div class={`verdict ${correct === null ? '' : correct ? 'right' : 'wrong'}`} tabIndex={-1}>
      <h3 class="row">
        <Icon path={(correct ?? own) ? icons.check : icons.close} />
        <span class="grow">{headline}</span>
        {typeof points === 'number' && <span class="points">+{number(points)}</span>}
      </h3>
      <p>{paragraph(sentences)}</p>
    </div>
  );
}
