import { useMemo } from 'preact/hooks';
import { gradeAlone } from '../../../shared/play/grade.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { scoreWords } from '../../i18n/results.ts';
import { colourOf } from '../kit/avatar.tsx';
import { RevealScreen } from '../play/round.tsx';
import { bestInWords } from '../play/verdict.tsx';
import type { RevealProps } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import { useSound } from '../puzzles/sound.tsx';
import { projecting } from '../room/mode.ts';
import { answerTo, cellsOf, type OpenRace } from './answer.ts';
import { contenders, drew, plays, type RaceProps, screenOf } from './screen.tsx';
import { Mentions, rankedIn, Standings } from './standings.tsx';
import { GoOn } from './steering.tsx';

export type RevealedRace = OpenRace & Pick<RevealProps, 'reveal'>;

/** With more rats than this, only the leaders' have their names on. */
const ALL_NAMED = 5;
const LEADERS_NAMED = 3;

export function Reveal({ room, race }: RaceProps<RevealedRace>) {
  const { reveal } = race;
  const cells = plays(room, race) ? cellsOf(answerTo(room, race), race) : null;
  const ranked = rankedIn(race);
  const me = cells ? ranked.find(({ person }) => person === room.me.id) : undefined;
  const played = me && !me.joinedLate && !drew(room, race);
  const named = ranked.slice(0, ranked.length <= ALL_NAMED ? ALL_NAMED : me ? 0 : LEADERS_NAMED);
  const costume = (id: number) => {
    const racer = id === me?.person ? me : named.find(({ person }) => person === id);
    return { colour: colourOf(Math.abs(id)), name: racer?.name, correct: racer?.correct };
  };
  const wrong = played && !me.correct ? cells : null;
  const flaws = useMemo(() => wrong && flawsOf(race, wrong), [`${wrong}`, race.tooLate]);
  useSound((played ? me.correct : contenders(race).some(({ correct }) => correct)) ? 'right' : 'wrong');
  return (
    <RevealScreen
      {...screenOf({ room, race })}
      outcome={{ cells, reveal, correct: me?.correct ?? null, points: me?.gained, ...flaws }}
      verdict={played ? undefined : <RoomVerdict race={race} />}
      me={me?.person}
      costume={costume}
    >
      {drew(room, race) && <p class="muted">{t.ownMaze}</p>}
      {me?.joinedLate && <p class="muted">{scoreWords.joinedLate}</p>}
      <Standings ranked={ranked} me={me} most={5} moving />
      {race.standings.length > 1 && <Mentions ranked={ranked} />}
      {!projecting.value && <GoOn room={room} race={race} />}
    </RevealScreen>
  );
}

/** A race's frames carry no mistakes, so the page names its own. An answer with no flaw can be wrong only by being late. */
function flawsOf(race: RevealedRace, cells: number[]) {
  const { question, reveal } = race;
  const late = race.tooLate || gameOf(question.mode).shortfall({ ...race, own: cells }, cells) === null;
  return { late, mistake: gradeAlone({ ...question, answer: reveal.answer, cost: reveal.cost }, cells).mistake };
}

/** How many were right, for a screen that did not play the round. */
function RoomVerdict({ race }: { race: RevealedRace }) {
  const standings = contenders(race).filter(({ joinedLate }) => !joinedLate);
  const rightOnes = standings.filter(({ correct }) => correct).length;
  return (
    <div class="verdict" tabIndex={-1}>
      <h3>{t.rightOnes(rightOnes, standings.length)}</h3>
      <div class="share-right">
        <div style={{ width: `${(100 * rightOnes) / Math.max(1, standings.length)}%` }} />
      </div>
      <p>{bestInWords(race, race.reveal)}</p>
    </div>
  );
}
