// The screen that a class looks at. It shows the join code and never a link, since a link holds a key.

import { type ComponentChildren, Fragment } from 'preact';
import { useEffect } from 'preact/hooks';
import { isRacing } from '../../../shared/race/state.ts';
import { ratUrl } from '../../board/markers.ts';
import { common } from '../../i18n/common.ts';
import { peopleWords, shareWords } from '../../i18n/hosting.ts';
import { spacedCode } from '../../i18n/language.ts';
import { lobbyWords as t } from '../../i18n/race-lobby.ts';
import type { Race, Room } from '../../sdk/index.ts';
import { Button, Notice } from '../kit/controls.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { LanguageSwitch } from '../kit/language-switch.tsx';
import { Qr } from '../kit/qr.tsx';
import { choose, chosenFor, summaryOf } from '../play/settings.ts';
import { GameField, SettingsFields } from '../play/settings-fields.tsx';
import { Start } from '../play/start.tsx';
import { SoundSwitch } from '../puzzles/sound.tsx';
import { useJoinAddress } from '../room/join-address.tsx';
import { showMode } from '../room/mode.ts';
import { People } from '../room/people.tsx';
import { useRoom } from '../room/use-room.ts';
import { NameList } from './name-list.tsx';
import { GoOn, Steering } from './steering.tsx';

const MOST_NAMES = 120;

/** `children` is the race's screen. Without one it shows how to join. */
export function Projector({ room, race, children }: { room: Room; race: Race | null; children: ComponentChildren }) {
  const [code, { locked, closed, name }] = useRoom(room, () => [room.code, room.settings]);
  const { reach, instead, origin, site } = useJoinAddress();
  const invites = code && !closed;
  const racing = isRacing(race) ? race : null;

  // A race that someone else starts seats the host too, and every round would wait for the projector.
  useEffect(() => {
    if (racing?.settings.hostPlays) room.standAside();
  }, [racing?.id]);

  return (
    <>
      {children || (
        <div class="gathering fill">
          <section class="invitation row card">
            {instead}
            {origin && invites && (
              <>
                <div>
                  <h2>{t.goTo}</h2>
                  <p class={`site ${site.length > 22 ? 'long' : ''}`}>{site}</p>
                  <h2>{t.typeCode}</h2>
                  <p class="join-digits">{spacedCode(code)}</p>
                  {reach === 'this-computer' && <Notice>{shareWords.reach['this-computer']}</Notice>}
                </div>
                <Qr text={`${origin}/join#${code}`} label={t.qr} />
              </>
            )}
            {origin && !invites && <NoInvitation room={room} closed={closed} />}
          </section>
          <Joined room={room} />
        </div>
      )}
      <div class="projector-bar row">
        <img src={ratUrl} alt="" />
        <div class="corner-code grow">
          {!children && <p class="clip">{name || common.title}</p>}
          {children && !invites && <NoInvitation room={room} closed={closed} />}
          {children && invites && (
            <>
              <span class="clip">{site}</span> <strong>{spacedCode(code)}</strong>
            </>
          )}
        </div>
        <div class="projector-tools row">
          {racing && (
            <Fragment key={`${racing.id} ${racing.round} ${racing.phase}`}>
              <div class="go-on-place">
                {(racing.phase !== 'running' || racing.waiting) && <GoOn room={room} race={racing} />}
              </div>
              <Steering room={room} race={racing} />
            </Fragment>
          )}
          {!children && (
            <>
              <LanguageSwitch />
              <Button
                kind="quiet"
                icon="lock"
                aria-pressed={locked}
                title={t.lockHint}
                onClick={() => room.setAccess({ locked: !locked, pen: null })}
              >
                {peopleWords.lock}
              </Button>
              <Button kind="quiet" icon="sliders" onClick={() => openDialog(<Settings room={room} />)}>
                {t.settings}
              </Button>
            </>
          )}
          <SoundSwitch labelled />
          <Button kind="quiet" icon="invite" onClick={() => openDialog(<People room={room} />)}>
            {peopleWords.title}
          </Button>
          {document.fullscreenEnabled && (
            <Button kind="quiet" icon="fit" onClick={toggleFullScreen}>
              {t.fullScreen}
            </Button>
          )}
          <Button kind="quiet" icon="close" label={t.leaveProjector} onClick={() => showMode('race', false)}>
            {t.leave}
          </Button>
        </div>
      </div>
    </>
  );
}

/** Says why nobody can join by code just now, with the button that changes it. */
function NoInvitation({ room, closed }: { room: Room; closed: boolean }) {
  const invite = () => {
    if (closed) room.setAccess({ closed: false });
    room.offerCode();
  };
  return (
    <div class="no-invitation row wrap">
      <p>{closed ? t.closed : t.noCode}</p>
      <Button onClick={invite}>{closed ? t.reopen : t.newCode}</Button>
    </div>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** The newest first, so that each pupil sees their own name arrive. */
function Joined({ room }: { room: Room }) {
  const [people] = useRoom(room, () => [room.people]);
  const players = people.filter(({ role }) => role === 'player').reverse();
  return (
    <section class="joined fill">
      <div class="row">
        <div class="grow">
          <h2 aria-live="polite">{players.length > 0 ? t.joined(players.length) : t.nobodyYet}</h2>
          <p class="joined-note">{summaryOf(chosenFor(room))}</p>
        </div>
        <Start room={room} settings={chosenFor(room)}>
          {t.start}
        </Start>
      </div>
      <NameList
        label={t.joined(players.length)}
        people={players.slice(0, MOST_NAMES).map(({ id, name }) => ({ person: id, name }))}
        total={players.length}
      />
    </section>
  );
}

function Settings({ room }: { room: Room }) {
  const { chooser } = useJoinAddress();
  return (
    <Dialog title={t.settings}>
      {chosenFor(room).mazes !== 'set' && <GameField settings={chosenFor(room)} choose={choose} />}
      <SettingsFields room={room} />
      {chooser}
    </Dialog>
  );
}
