import { useMemo } from 'preact/hooks';
import { number } from '../../i18n/language.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { resultWords } from '../../i18n/results.ts';
import { colourOf } from '../kit/avatar.tsx';
import { Icon } from '../kit/controls.tsx';
import { icons } from '../kit/icons.ts';
import { mistakeInWords } from '../play/own-mistake.ts';
import type { RevealProps } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import { lengthIn } from '../puzzles/measures.ts';
import { useSound } from '../puzzles/sound.tsx';
import { projecting } from '../room/mode.ts';
import { answerTo, cellsOf, type OpenRace } from './answer.ts';
import { Arena, contenders, drew, plays, type RaceProps } from './arena.tsx';
import type { Ranked } from './ranking.ts';
import { Mentions, rankedIn, Standings } from './standings.tsx';
import { GoOn } from './steering.tsx';

export type RevealedRace = OpenRace & Pick<RevealProps, 'reveal'>;

/** With more rats than this, only the leaders' have their names on. */
const ALL_NAMED = 5;
const LEADERS_NAMED = 3;

export function Reveal({ room, race }: RaceProps<RevealedRace>) {
  const { question, maze, reveal } = race;
  const game = gameOf(race.mode);
  const answer = plays(room, race) ? answerTo(room, race) : null;
  const cells = answer ? cellsOf(answer, race) : [];
  const own = answer && cells.length > answer.blank.length ? cells : null;
  const ranked = rankedIn(race);
  const me = answer ? ranked.find(({ person }) => person === room.me.id) : undefined;
  const named = ranked.slice(0, ranked.length <= ALL_NAMED ? ALL_NAMED : me ? 0 : LEADERS_NAMED);
  const costume = (id: number) => {
    const racer = id === me?.person ? me : named.find(({ person }) => person === id);
    return { colour: colourOf(Math.abs(id)), name: racer?.name, correct: racer?.correct };
  };
  const revealed = { question, maze, reveal, own, me: me?.person, costume };
  const side = (
    <>
      <Verdict race={race} me={drew(room, race) || me?.joinedLate ? undefined : me} revealed={revealed} />
      {drew(room, race) && <p class="muted">{t.ownMaze}</p>}
      {me?.joinedLate && <p class="muted">{resultWords.joinedLate}</p>}
      <Standings ranked={ranked} me={me} most={5} moving />
      {race.standings.length > 1 && <Mentions ranked={ranked} />}
      {!projecting.value && <GoOn room={room} race={race} />}
    </>
  );
  return (
    <Arena room={room} race={race} side={side}>
      <game.Reveal {...revealed} />
    </Arena>
  );
}

/** This person's verdict or, on a screen that does not play, the room's. */
function Verdict({ race, me, revealed }: { race: RevealedRace; me?: Ranked; revealed: RevealProps }) {
  const standings = contenders(race).filter(({ joinedLate }) => !joinedLate);
  const { maze, reveal, own } = revealed;
  const game = gameOf(race.mode);
  const best = game.words.best(lengthIn(maze, reveal.cost), reveal.proven);
  const rightOnes = standings.filter(({ correct }) => correct).length;
  const miss = !own ? t.noAnswer : race.tooLate ? t.late : t.wrong;
  const headline = me?.correct ? (game.words.right ?? t.right) : miss;
  useSound((me ? me.correct : rightOnes > 0) ? 'right' : 'wrong');
  const flaw = own && !me?.correct && game.shortfall(revealed, own);
  const shortfall = own && !me?.correct && (!flaw ? t.tooLate : race.tooLate ? t.partlyLate : flaw);
  const mistake = useMemo(() => own && flaw && !race.tooLate && mistakeInWords(revealed, own), [shortfall]);
  return (
    <div class={`verdict ${me ? (me.correct ? 'right' : 'wrong') : ''}`} tabIndex={-1}>
      <h3 class="row">
        {me && <Icon path={me.correct ? icons.check : icons.close} />}
        <span class="grow">{me ? headline : t.rightOnes(rightOnes, standings.length)}</span>
        {me && <span class="points">+{number(me.gained)}</span>}
      </h3>
      {!me && (
        <div class="share-right">
          <div style={{ width: `${(100 * rightOnes) / Math.max(1, standings.length)}%` }} />
        </div>
      )}
      <p>
        {best} {shortfall} {mistake}
      </p>
    </div>
  );
}
