import { number } from '../../i18n/language.ts';
import { raceWords as t } from '../../i18n/race.ts';
import { Icon } from '../kit/controls.tsx';
import { icons } from '../kit/icons.ts';
import type { RevealProps } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import { lengthIn } from '../puzzles/measures.ts';
import { projecting } from '../room/mode.ts';
import { answerTo, cellsOf, type OpenRace } from './answer.ts';
import { Arena, plays, type RaceProps } from './arena.tsx';
import { Standings } from './standings.tsx';
import { GoOn } from './steering.tsx';

export type RevealedRace = OpenRace & Pick<RevealProps, 'reveal'>;

export function Reveal({ room, race }: RaceProps<RevealedRace>) {
  const { question, maze, reveal, standings } = race;
  const game = gameOf(race.mode);
  const answer = plays(room, race) ? answerTo(room, race) : null;
  const cells = answer ? cellsOf(answer, race) : [];
  const own = answer && cells.length > answer.blank.length ? cells : null;
  const revealed = { question, maze, reveal, own, players: standings.length };
  const side = (
    <>
      <Verdict room={room} race={race} revealed={revealed} />
      <Standings room={room} race={race} most={5} />
      {!projecting.value && <GoOn room={room} race={race} />}
    </>
  );
  return (
    <Arena room={room} race={race} side={side}>
      <game.Reveal {...revealed} />
    </Arena>
  );
}

function Verdict({ room, race, revealed }: RaceProps & { revealed: RevealProps }) {
  const { standings } = race;
  const { maze, reveal, own } = revealed;
  const game = gameOf(race.mode);
  const me = plays(room, race) ? standings.find(({ person }) => person === room.me.id) : undefined;
  const best = game.words.best(lengthIn(maze, reveal.cost));
  const rightOnes = standings.filter(({ correct }) => correct).length;
  const headline = me?.correct ? (game.words.right ?? t.right) : own ? t.wrong : t.noAnswer;
  return (
    <div class={`verdict ${me?.correct ? 'right' : ''}`} tabIndex={-1}>
      <h3 class="row">
        {me && <Icon path={me.correct ? icons.check : icons.close} />}
        <span class="grow">{me ? headline : t.rightOnes(rightOnes, standings.length)}</span>
        {me && <span class="points">+{number(me.gained)}</span>}
      </h3>
      <p>
        {best} {own && !me?.correct && (game.shortfall(revealed, own) ?? t.tooLate)}
      </p>
    </div>
  );
}
