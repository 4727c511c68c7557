import { useMemo, useState } from 'preact/hooks';
import { packMaze } from '../../../shared/encoding/pack.ts';
import type { Cell } from '../../../shared/maze/maze.ts';
import { parOf } from '../../../shared/play/grade.ts';
import { puzzlesOfSet } from '../../../shared/set/item.ts';
import { setWords as t } from '../../i18n/set.ts';
import type { SetItem } from '../../sdk/index.ts';
import { Button } from '../kit/controls.tsx';
import { outcomeHere } from '../play/outcome.ts';
import { Solo } from '../play/solo.tsx';

/** The host plays one of the set's puzzles, in their own page alone. */
export function Trial({ item, onLeave }: { item: SetItem; onLeave(): void }) {
  const [puzzle] = useMemo(() => puzzlesOfSet([{ ...item, maze: packMaze(item.maze) }]), [item]);
  const [take, setTake] = useState(0);
  const judge = async (cells: Cell[]) => {
    // The search for par can take a second, so the pressed button is painted first.
    await new Promise((painted) => setTimeout(painted, 20));
    puzzle.par ??= parOf(puzzle);
    return outcomeHere(puzzle, cells);
  };
  const close = <Button kind="quiet" icon="close" label={t.stopTrying} onClick={onLeave} />;
  return (
    <Solo key={take} question={puzzle} eyebrow={t.onlyYou} controls={close} judge={judge} canGiveUp>
      {() => (
        <div class="row">
          <Button onClick={() => setTake(take + 1)}>{t.again}</Button>
          <Button kind="primary" class="grow" onClick={onLeave}>
            {t.toSet}
          </Button>
        </div>
      )}
    </Solo>
  );
}
