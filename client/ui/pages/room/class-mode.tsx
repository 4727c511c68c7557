// The Class page: what a host prepares before a lesson, and looks at after it.
import '../../class/class.css';
import { useState } from 'preact/hooks';
import { classWords as t } from '../../../i18n/class.ts';
import type { Room } from '../../../sdk/index.ts';
import { ChallengeReport, Challenges, MakeChallenge } from '../../challenge/list.tsx';
import { Marks } from '../../class/marks.tsx';
import { Segments } from '../../kit/controls.tsx';
import { openDialog } from '../../kit/dialog.tsx';
import { onDemand } from '../../kit/on-demand.tsx';
import { PastRaces, showReport } from '../../race/results.tsx';

const Pupils = onDemand(async () => (await import('../../class/pupils.tsx')).Pupils);
const SetScreen = onDemand(async () => (await import('../../sets/set.tsx')).SetScreen);

const PARTS = ['marks', 'pupils', 'homework', 'races', 'sets'] as const;
type Part = (typeof PARTS)[number];

export function ClassMode({ room }: { room: Room }) {
  const [part, setPart] = useState<Part>(history.state?.classPart ?? 'marks');
  const show = (classPart: Part) => {
    history.replaceState({ ...history.state, classPart }, '');
    setPart(classPart);
  };
  const openReport = (id: number | string) =>
    typeof id === 'number' ? showReport(room, id) : openDialog(<ChallengeReport room={room} id={id} />);
  return (
    <div class="class-page fill">
      <div class="class-parts">
        <Segments label={t.parts} hideLabel value={part} options={PARTS.map((one) => [one, t[one]])} onChange={show} />
      </div>
      {part === 'marks' && <Marks room={room} openReport={openReport} toPupils={() => show('pupils')} />}
      {part === 'pupils' && <Pupils room={room} />}
      {part === 'homework' && (
        <div class="class-part stack">
          <Challenges room={room} />
        </div>
      )}
      {part === 'races' && (
        <div class="class-part stack">
          <PastRaces room={room} />
        </div>
      )}
      {part === 'sets' && <SetScreen room={room} MakeChallenge={MakeChallenge} />}
    </div>
  );
}
