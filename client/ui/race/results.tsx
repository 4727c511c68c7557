// The races that a room has kept, and their scores as a file.

import { common } from '../../i18n/common.ts';
import { dateAndTime, number } from '../../i18n/language.ts';
import { lobbyWords as t } from '../../i18n/race-lobby.ts';
import { reportWords } from '../../i18n/report.ts';
import { resultWords } from '../../i18n/results.ts';
import type { RaceResult, RaceSummary, Room } from '../../sdk/index.ts';
import { Button } from '../kit/controls.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { datedName, download } from '../kit/download.tsx';
import { Form } from '../kit/form.tsx';
import { icons } from '../kit/icons.ts';
import { dialogOnDemand } from '../kit/on-demand.tsx';
import { useReply } from '../kit/use-reply.tsx';
import { LobbyList } from '../play/lobby-list.tsx';
import { gameOf } from '../puzzles/games.ts';
import { useRoom } from '../room/use-room.ts';

const roundLabels = ({ modes }: RaceResult) =>
  modes.map((mode, round) => t.roundColumn(round + 1, gameOf(mode).words.name));

async function saveScores(room: Room, id: number): Promise<void> {
  const [result, { raceCsv }] = await Promise.all([room.raceResult(id), import('../../../shared/report/csv.ts')]);
  const name = datedName(`${t.scores} ${room.settings.name || common.title}`, result.time);
  download(`${name}.csv`, raceCsv(result, { ...t.columns, rounds: roundLabels(result) }), 'text/csv');
}

export function SaveScores({ room, id }: { room: Room; id: number }) {
  if (useRoom(room, () => room.me.role) === 'watcher') return null;
  return (
    <Form class="stack tight" onSubmit={() => saveScores(room, id)}>
      <Button type="submit" icon={icons.download}>
        {t.save}
      </Button>
    </Form>
  );
}

const RaceReport = dialogOnDemand(async () => (await import('../report/report.tsx')).RaceReport);

export const showReport = (room: Room, id: number): void => openDialog(<RaceReport room={room} id={id} />);

export function PastRaces({ room }: { room: Room }) {
  const { reply, instead } = useReply(() => room.pastRaces());
  const rows = reply?.map((race) => ({
    id: race.id,
    title: outcomeOf(race),
    facts: [dateAndTime(race.time), t.roundCount(race.modes.length), t.racers(race.racers)],
    open: () => showScores(room, race.id),
  }));
  return <LobbyList title={t.past} rows={rows} instead={instead} empty={t.noPast} />;
}

function outcomeOf({ winner, winners }: RaceSummary): string {
  if (winner !== null) return t.won(winner);
  if (winners > 1) return t.tied(winners);
  // A sole winner's name is only for them and the host.
  return winners === 0 ? t.nobodyScored : resultWords.race;
}

export const showScores = (room: Room, id: number): void => openDialog(<Scores room={room} id={id} />);

function Scores({ room, id }: { room: Room; id: number }) {
  const { reply, instead } = useReply(() => room.raceResult(id));
  const isHost = useRoom(room, () => room.me.role === 'host');
  return (
    <Dialog title={reply ? `${t.scores} · ${dateAndTime(reply.time)}` : t.scores} wide>
      {instead}
      {reply && !isHost && (
        <p class="muted">{reply.racers.length > 0 ? resultWords.onlyYours : resultWords.noneYours}</p>
      )}
      {reply && reply.racers.length > 0 && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which takes the focus. */}
          <section class="scores" aria-label={t.scores} tabIndex={0}>
            <table>
              <thead>
                <tr>
                  {isHost && <th>{t.columns.rank}</th>}
                  <th>{t.columns.name}</th>
                  <th>{t.columns.points}</th>
                  {roundLabels(reply).map((label, round) => (
                    <th key={label} title={label}>
                      {t.roundShort(round + 1)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {reply.racers.map(({ rank, name, points, rounds }, place) => (
                  <tr key={place}>
                    {isHost && <td>{rank}</td>}
                    <th scope="row" class="clip">
                      {name}
                    </th>
                    <td>
                      <strong>{number(points)}</strong>
                    </td>
                    {rounds.map((round, i) => (
                      <td key={i} class={round?.correct ? 'right' : ''}>
                        {round ? `${round.correct ? '✓ ' : ''}${number(round.points)}` : '–'}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
          <div class="actions row">
            <SaveScores room={room} id={id} />
            {isHost && (
              <Button kind="primary" onClick={() => showReport(room, id)}>
                {reportWords.report}
              </Button>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}
