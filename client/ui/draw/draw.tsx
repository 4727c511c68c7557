import './draw.css';
import { isRacing } from '../../../shared/race/state.ts';
import { solverNames } from '../../../shared/solvers/names.ts';
import { drawWords as t } from '../../i18n/draw.ts';
import { solverTitles } from '../../i18n/maze.ts';
import type { Room } from '../../sdk/index.ts';
import { FileDrop, openImport } from '../files/file-drop.tsx';
import { Button, Icon, Notice, Section, Segments, Select, Switch } from '../kit/controls.tsx';
import { openDialog } from '../kit/dialog.tsx';
import { icons } from '../kit/icons.ts';
import { dialogOnDemand } from '../kit/on-demand.tsx';
import { useShortcuts } from '../kit/shortcuts.ts';
import { StandingNotice } from '../kit/toasts.tsx';
import { useRoom } from '../room/use-room.ts';
import { Workspace } from '../room/workspace.tsx';
import { DrawBoard } from './draw-board.tsx';
import { drawIcons } from './icons.ts';
import { History, LostStrokes } from './offers.tsx';
import { OwnPrint } from './own-print.tsx';
import { PathStatus } from './path-status.tsx';
import { Toolbox } from './toolbox.tsx';

const Generate = dialogOnDemand(async () => (await import('./generate.tsx')).Generate);
const Resize = dialogOnDemand(async () => (await import('./resize.tsx')).Resize);
const ChallengeFriend = dialogOnDemand(async () => (await import('../challenge/send.tsx')).ChallengeFriend);
const StartGroups = dialogOnDemand(async () => (await import('../groups/start.tsx')).StartGroups);
const Keys = dialogOnDemand(async () => (await import('./keys.tsx')).Keys);
const Export = dialogOnDemand(async () => (await import('../files/export.tsx')).Export);

const importingInto = (room: Room) => ({ load: room.importMaze.bind(room), replaces: true });

export function Draw({ room }: { room: Room }) {
  const [barred, hasPen] = useRoom(room, () => [
    room.whyNot('paint'),
    room.settings.locked && room.settings.pen === room.me.id,
  ]);
  const dock = barred ? (
    <Notice icon={barred === 'not-allowed' ? icons.eye : icons.lock}>
      {barred === 'locked' ? t.locked : barred === 'race-running' ? t.racing : t.watching}
    </Notice>
  ) : (
    <>
      {hasPen && (
        <StandingNotice>
          <strong class="row">
            <Icon path={icons.pen} />
            {t.yourPen}
          </strong>
        </StandingNotice>
      )}
      <Toolbox />
    </>
  );
  return (
    <Workspace dock={dock} more={t.more} panel={<Panel room={room} />}>
      <PathStatus room={room} />
      <DrawBoard room={room} />
      <OwnPrint room={room} />
      <LostStrokes room={room} />
      {!barred && <FileDrop {...importingInto(room)} />}
    </Workspace>
  );
}

function Panel({ room }: { room: Room }) {
  const [{ solver, showPath }, moves, disabled, racing, hasClass] = useRoom(room, () => [
    room.settings,
    room.maze.moves,
    room.whyNot('paint') !== null,
    isRacing(room.race),
    room.me.role === 'host' && room.people.some(({ role }) => role === 'player'),
  ]);
  const showKeys = () => openDialog(<Keys />);
  useShortcuts({ '?': showKeys });
  return (
    <>
      <Section title={t.maze}>
        <div class="maze-actions columns">
          <Button icon={drawIcons.generate} disabled={disabled} onClick={() => openDialog(<Generate room={room} />)}>
            {t.generate}
          </Button>
          <Button icon={drawIcons.resize} disabled={disabled} onClick={() => openDialog(<Resize room={room} />)}>
            {t.resize}
          </Button>
          <Button icon={icons.upload} disabled={disabled} onClick={() => openImport(importingInto(room))}>
            {t.import}
          </Button>
          {/* An export can hold the path, which may be a round's answer. */}
          <Button icon={icons.download} disabled={racing} onClick={() => openDialog(<Export room={room} />)}>
            {t.export}
          </Button>
          <Button icon={drawIcons.history} onClick={() => openDialog(<History room={room} />)}>
            {t.history}
          </Button>
          <Button icon={icons.trash} disabled={disabled} data-once onClick={() => room.startOver()}>
            {t.startOver}
          </Button>
        </div>
        <Button icon={icons.flag} disabled={disabled} onClick={() => openDialog(<ChallengeFriend room={room} />)}>
          {t.challengeFriend}
        </Button>
        {hasClass && (
          <Button icon={icons.invite} disabled={disabled} onClick={() => openDialog(<StartGroups room={room} />)}>
            {t.splitIntoGroups}
          </Button>
        )}
      </Section>
      <Section title={t.path}>
        <Switch
          label={t.showPath}
          checked={showPath}
          disabled={disabled}
          onChange={(shown) => room.configure({ showPath: shown })}
        />
        <Select
          label={t.solver}
          value={solver}
          options={solverNames.map((name) => [name, solverTitles[name]])}
          disabled={disabled}
          onChange={(name) => room.configure({ solver: name })}
        />
        <Segments
          label={t.moves}
          value={moves}
          options={[
            [4, t.straight],
            [8, t.diagonal],
          ]}
          disabled={disabled}
          onChange={(chosen) => room.setMoves(chosen)}
        />
      </Section>
      <Button kind="quiet" class="keys-button" icon={icons.keyboard} aria-keyshortcuts="?" onClick={showKeys}>
        {t.keys}
      </Button>
    </>
  );
}
