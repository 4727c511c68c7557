import { useState } from 'preact/hooks';
import { limits } from '../../../shared/limits.ts';
import type { Difficulty } from '../../../shared/puzzles/options.ts';
import { worthyMaze } from '../../../shared/set/item.ts';
import { mixedWords } from '../../i18n/race-games.ts';
import { lobbyWords } from '../../i18n/race-lobby.ts';
import { setWords as t } from '../../i18n/set.ts';
import type { Room } from '../../sdk/index.ts';
import { Input, Select } from '../kit/controls.tsx';
import { Confirm } from '../kit/dialog.tsx';
import { DifficultyField } from '../play/settings-fields.tsx';
import { addAll } from './adding.ts';
import { gameChoices, gameOptions } from './game-choices.ts';

const MIXED = -1;

export function Generate({ room }: { room: Room }) {
  const [choice, setChoice] = useState(MIXED);
  const [difficulty, setDifficulty] = useState<Difficulty>('medium');
  const space = Math.max(1, limits.setItems - room.set.length);
  const generate = ({ count }: Record<string, string>) => {
    const items = Array.from({ length: Number(count) }, (_, i) => {
      const game = gameChoices[choice === MIXED ? i % gameChoices.length : choice];
      return { ...game, maze: worthyMaze(game, difficulty, Math.random) };
    });
    return addAll(room, items);
  };
  return (
    <Confirm title={t.generate} submit={t.add} onSubmit={generate}>
      <div class="columns">
        <Select
          label={lobbyWords.game}
          value={choice}
          options={[[MIXED, mixedWords.name], ...gameOptions()]}
          onChange={setChoice}
        />
        <Input
          label={t.howMany}
          type="number"
          name="count"
          min={1}
          max={space}
          required
          defaultValue={Math.min(5, space)}
        />
      </div>
      <DifficultyField
        settings={{ difficulty }}
        choose={(changes) => setDifficulty(changes.difficulty ?? difficulty)}
      />
    </Confirm>
  );
}
