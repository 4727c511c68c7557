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
import { gradeAlone, parOf } from '../../shared/play/grade.ts';
import { revealOf } from '../../shared/play/reveal.ts';
import { introOf, questionOf } from '../../shared/puzzles/puzzle.ts';

export function play(puzzle) {
  const game = gameOf(puzzle.mode);
  const maze = unpackMaze(puzzle.maze);
  const posed = { question: questionOf(puzzle), maze };
  const show = (screen) =>
    render(<main style={{ display: 'flex', flexDirection: 'column', height: '700px' }}>{screen}</main>, document.body);
  const answer = new Answer(game, maze, {
    async submit() {
      const own = answer.cells.value;
      const whole = { ...puzzle, par: parOf(puzzle) };
      const [{ points }, reveal] = [gradeAlone(whole, own), revealOf(whole)];
      show([<p key="points">{points} points</p>, <game.Reveal key="board" {...posed} reveal={reveal} own={own} />]);
    },
  });
  const Play = () => (
    <game.Play {...posed} task={game.task(introOf(puzzle))} cells={answer.cells.value} open={answer}>
      {(board, progress) => [board, <Dock key="dock" answer={answer} progress={progress} />]}
    </game.Play>
  );
  show(<Play />);
}
