// A page that plays one puzzle with no race, room or server.
/** @jsxImportSource preact */
import '../../client/ui/tokens.css';
import '../../client/ui/base.css';
import '../../client/ui/kit/controls.css';
import '../../client/ui/kit/board-view.css';
import { render } from 'preact';
import { Answer } from '../../client/ui/puzzles/answer.ts';
import { Dock } from '../../client/ui/puzzles/dock.tsx';
import { gameOf } from '../../client/ui/puzzles/games.ts';
import { unpackMaze } from '../../shared/encoding/packed-maze.ts';
import { gameOf as rulesOf } from '../../shared/puzzles/games.ts';
import { introOf, questionOf } from '../../shared/puzzles/puzzle.ts';
import { parOf, score } from '../../shared/puzzles/score.ts';

export function play(puzzle) {
  const game = gameOf(puzzle.mode);
  const maze = unpackMaze(puzzle.maze);
  const posed = { question: questionOf(puzzle), maze };
  const show = (screen) =>
    render(<main style={{ display: 'flex', flexDirection: 'column', height: '700px' }}>{screen}</main>, document.body);
  const answer = new Answer(game, maze, {
    async submit() {
      const own = answer.cells.value;
      const { verdicts, reveal } = score({ ...puzzle, par: parOf(puzzle) }, [
        rulesOf(puzzle.mode).judge(puzzle, maze)(own),
      ]);
      show([
        <p key="points">{verdicts[0].points} points</p>,
        <game.Reveal key="board" {...posed} reveal={reveal} own={own} />,
      ]);
    },
  });
  const Play = () => (
    <game.Play {...posed} task={game.task(introOf(puzzle))} cells={answer.cells.value} open={answer}>
      {(board, progress) => [board, <Dock key="dock" answer={answer} progress={progress} />]}
    </game.Play>
  );
  show(<Play />);
}
