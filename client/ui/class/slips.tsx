// Slips of paper, each with one pupil's code and its QR code.
import { makerWords } from '../../i18n/challenge.ts';
import { pupilWords as t } from '../../i18n/class.ts';
import { common } from '../../i18n/common.ts';
import type { Pupil, Room } from '../../sdk/index.ts';
import { printNow, usePrints } from '../files/printing.ts';
import { Button, Notice } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Qr } from '../kit/qr.tsx';
import { useJoinAddress } from '../room/join-address.tsx';

/** The code is in the fragment, which a browser sends to no server's log. */
export const slipLink = (origin: string, code: string): string => `${origin}/join#${code}`;

export const spaced = (code: string): string => `${code.slice(0, 5)} ${code.slice(5)}`;

export function PrintSlips({ room, pupils }: { room: Room; pupils: Pupil[] }) {
  const { reach, origin, site, chooser, instead } = useJoinAddress();
  const slipOf = ({ person, name, number, code }: Pupil) => (
    <div key={person} class="slip">
      <Qr text={slipLink(origin, code)} label={name} />
      <div>
        <p class="clip">{room.settings.name || common.title}</p>
        <p translate={false}>
          <strong>{name}</strong> {number}
        </p>
        <p class="slip-code" translate={false}>
          {spaced(code)}
        </p>
        <p>
          {t.scan} <b translate={false}>{site}/join</b>
        </p>
        <p>{t.keep}</p>
      </div>
    </div>
  );
  usePrints(() => reach && <div class="slips">{pupils.map(slipOf)}</div>);
  if (!reach) return <Dialog title={t.printTitle}>{instead}</Dialog>;
  return (
    <Dialog title={t.printTitle}>
      <p>{t.printNote}</p>
      {pupils.slice(0, 1).map(slipOf)}
      {reach !== 'anywhere' && <Notice>{makerWords.local[reach]}</Notice>}
      {chooser}
      <div class="actions row end">
        <span class="muted">{t.count(pupils.length)}</span>
        <Button kind="primary" icon="printer" onClick={printNow}>
          {t.print}
        </Button>
      </div>
    </Dialog>
  );
}
