import { useState } from 'preact/hooks';
import { WALL } from '../../../shared/maze/maze.ts';
import { raceWords } from '../../i18n/race.ts';
import { lobbyWords as t } from '../../i18n/race-lobby.ts';
import type { Room } from '../../sdk/index.ts';
import { Avatar } from '../kit/avatar.tsx';
import { openDialog } from '../kit/dialog.tsx';
import { choose, chosen, chosenFor, modeNames, modes, summaryOf } from '../play/settings.ts';
import { SettingsFields } from '../play/settings-fields.tsx';
import { Start, WhyNoStart } from '../play/start.tsx';
import { RowButton } from '../play/work-list.tsx';
import { GamePicture } from '../puzzles/game-picture.tsx';
import { People } from '../room/people.tsx';
import { useRoom } from '../room/use-room.ts';
import { ownBest } from './own-best.ts';
import { project } from './steering.tsx';

/** The Race screen before a race starts. */
export function Lobby({ room }: { room: Room }) {
  const [people, refused, drawn] = useRoom(room, () => [
    room.people,
    room.whyNot('startRace'),
    room.maze.cells.includes(WALL),
    room.me.role,
  ]);
  const [unfolded, setUnfolded] = useState(false);
  const { me } = room;
  const others = people.filter(({ id, role }) => id !== me.id && (role === 'player' || role === 'host')).length;
  const settings = { ...chosenFor(room), hostPlays: chosen.value.hostPlays || me.role !== 'host' };
  const choosesGame = !refused && settings.mazes !== 'set';
  const best = others === 0 && me.role !== 'watcher' ? ownBest(settings) : 0;
  return (
    <div class="lobby">
      <section class="card stack lobby-start">
        <div>
          <h2>{t.title}</h2>
          <p class="muted">
            {me.role === 'watcher' ? t.pitch : others > 0 ? t.company(others) : t.alone}{' '}
            {best > 0 && raceWords.ownBest(best)}
          </p>
        </div>
        {refused ? (
          <WhyNoStart room={room} />
        ) : (
          <div class="stack tight">
            <Start room={room} settings={settings}>
              {t.start}
            </Start>
            {drawn && settings.mazes === 'generated' && (
              <Start room={room} settings={{ ...settings, mazes: 'room' }} kind="plain" icon="pen">
                {t.startDrawn}
              </Start>
            )}
            <RowButton
              title={t.settings}
              about={summaryOf(settings)}
              icon="sliders"
              aria-expanded={unfolded}
              onClick={() => setUnfolded(!unfolded)}
            />
            {unfolded && <SettingsFields room={room} />}
          </div>
        )}
        <div class="lobby-more">
          {me.role === 'host' && (
            <RowButton title={t.projector} about={t.projectorHint} icon="present" onClick={() => project(room)} />
          )}
          {me.role !== 'watcher' && !me.listed && (
            <RowButton title={me.name} about={t.rename} onClick={() => openDialog(<People room={room} />)}>
              <Avatar {...me} />
            </RowButton>
          )}
        </div>
      </section>
      <fieldset class="games" disabled={Boolean(refused)}>
        <legend class="unseen">{t.game}</legend>
        {modeNames.map((game) => (
          <label key={game} class={`game tile row ${choosesGame && settings.mode === game ? 'chosen' : ''}`}>
            <input
              type="radio"
              name="game"
              checked={choosesGame && settings.mode === game}
              onChange={() => choose({ mode: game, mazes: settings.mazes === 'set' ? 'generated' : settings.mazes })}
            />
            <GamePicture {...modes[game].picture} />
            <span class="grow">
              <strong>{modes[game].words.name}</strong>
              <span class="muted">{modes[game].words.about}</span>
            </span>
          </label>
        ))}
      </fieldset>
    </div>
  );
}
