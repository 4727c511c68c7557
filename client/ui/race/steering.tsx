import { raceWords as t } from '../../i18n/race.ts';
import type { Race, Room } from '../../sdk/index.ts';
import { Button } from '../kit/controls.tsx';
import { Confirm, openDialog } from '../kit/dialog.tsx';
import { useShortcuts } from '../kit/shortcuts.ts';
import { raceIcons } from './icons.ts';

/** The pause, reveal and end buttons, for those who are allowed them. `GoOn` skips the other phases. */
export function Steering({ room, race }: { room: Room; race: Race }) {
  if (room.whyNot('skip')) return null;
  const end = () =>
    openDialog(
      <Confirm title={t.endTitle} submit={t.end} danger onSubmit={() => room.endRace()}>
        <p>{t.endNote}</p>
      </Confirm>,
    );
  return (
    <div class="steering row">
      {!room.whyNot('pauseRace') && (
        <Button
          kind="quiet"
          icon={race.paused ? raceIcons.play : raceIcons.pause}
          label={race.phase === 'reveal' ? t.pause : t.pauseAfter}
          aria-pressed={race.paused}
          onClick={() => room.pauseRace(!race.paused)}
        />
      )}
      {race.phase === 'running' && (
        <Button kind="quiet" icon={raceIcons.skip} label={t.revealNow} onClick={() => room.skip()} />
      )}
      <Button kind="quiet" icon={raceIcons.stop} label={t.end} onClick={end} />
    </div>
  );
}

/** Cuts a countdown or a reveal short. A presenter's clicker sends Page Down. */
export function GoOn({ room, race }: { room: Room; race: Race }) {
  const goOn = room.whyNot('skip') ? undefined : () => void room.skip();
  useShortcuts({ n: goOn, PageDown: goOn });
  if (!goOn) return null;
  const revealed = race.phase === 'reveal';
  const isLast = race.round + 1 === race.settings.rounds;
  return (
    <Button
      kind="primary"
      class="large go-on"
      aria-keyshortcuts="n"
      // It appears where Submit was, and the second half of a double tap must not skip the reveal.
      onClick={(event) => (revealed && event.detail > 1) || goOn()}
    >
      {revealed ? (isLast ? t.toPodium : t.next) : t.startNow}
    </Button>
  );
}
