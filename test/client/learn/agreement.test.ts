import { expect, test, vi } from 'vitest';
import { chosenLanguage, number } from '../../../client/i18n/language.ts';
import { lessons } from '../../../client/ui/player/lessons.ts';
import { nameCell, narrate, sum } from '../../../client/ui/player/narrate.ts';
import { Run } from '../../../client/ui/player/run.ts';
import { solverFacts, solverNames } from '../../../shared/solvers/names.ts';
import { Mark } from '../../../shared/solvers/replay.ts';
import { randomMazes } from '../../shared/solvers/random-maze.ts';

await vi.hoisted(() => import('./globals.ts'));

const lessonMazes = Object.values(lessons).flatMap(({ maze }) => [maze, Object.assign(maze.clone(), { moves: 8 })]);

/** What is wrong at this step. `seen` is the cells that a sentence has said were visited, and `trail` the rat's way. */
function disagreements(run, seen, trail) {
  const { replay, trace } = run;
  const { event, cell, parent, distance, fromGoal } = replay.last;
  const wrong = [];
  const claim = (what, holds) => holds || wrong.push(what);
  const marked = (mark) => [...replay.marks.keys()].filter((one) => (replay.marks[one] & ~Mark.fromGoal) === mark);
  const same = (a, b) => `${[...new Set(a)].sort()}` === `${[...new Set(b)].sort()}`;
  const queues = [false, true].map((side) => replay.frontier(Infinity, side).entries);
  const waiting = queues.flat().map((entry) => entry.cell);
  const isQueued = (entry) => entry.cell === cell && entry.distance === distance;

  if (['add', 'improve', 'visit', 'advance'].includes(event)) {
    const sentence = narrate(run);
    const shown = replay.arrivalAt(cell);
    const isSettingOff = event === 'advance' && parent < 0;
    claim('the sentence names the cell', isSettingOff || sentence.includes(nameCell(trace.maze, cell)));
    claim('the cell shows the distance', shown.distance === distance && replay.distancesAt(cell).includes(distance));
    claim('the arrow is of this side', shown.fromGoal === fromGoal && (event === 'visit' || shown.parent === parent));
    const figure = sentence.replace(/\(\d+,\d+\)/g, '').match(/\d+(\.\d+)?/)?.[0];
    const said = trace.algorithm === 'greedy' ? shown.priority : shown.distance;
    claim('the sentence gives that figure', figure === undefined || figure === number(said));
  }
  if (event === 'add' || event === 'improve') claim('it is in the queue', queues[+fromGoal].some(isQueued));
  if (event === 'visit') claim('it has left the queue', !queues[+fromGoal].some((entry) => entry.cell === cell));
  if (event === 'visit' || event === 'advance') claim('it has the ring', replay.current === cell);
  if (replay.position >= trace.searchLength) return wrong;

  claim('the trail is the way walked', same(marked(Mark.trail), trail));
  claim(
    'outlines are the waiting cells',
    same(
      [...replay.marks.keys()].filter((one) => replay.isWaiting(one)),
      waiting,
    ),
  );
  if (solverFacts[trace.algorithm].frontier === 'stack') claim('the stack is the trail', same(waiting, trail));
  if (trail.length > 0 || event === 'back') return wrong;
  claim('visited cells stay visited', same(marked(Mark.visited), seen));
  claim(
    'the frontier is the queue',
    same(
      marked(Mark.frontier),
      waiting.filter((one) => !seen.has(one)),
    ),
  );
  claim(
    'entries show on the board',
    queues.flat().every((entry) => replay.distancesAt(entry.cell).includes(entry.distance)),
  );
  return wrong;
}

test.each(solverNames)('%s: the board, the sentence and the queue agree at every step, both ways', (solver) => {
  chosenLanguage.value = 'en';
  const faults = [];
  for (const [index, maze] of [...lessonMazes, ...randomMazes(60, 9, 21)].entries()) {
    const run = new Run(maze, solver, null);
    const { replay, trace } = run;
    const [seen, trail, boards] = [new Set(), [], [replay.marks.join()]];
    for (let step = 1; step <= trace.length; step++) {
      const { event, cell, parent, fromGoal } = trace.at(step);
      if (event === 'visit' && replay.frontier(1, fromGoal).entries[0].cell !== cell)
        faults.push(`maze ${index}, step ${step}: another cell was marked as next`);
      replay.seek(step);
      if (event === 'visit') seen.add(cell);
      if (event === 'advance') trail.push(cell);
      if (event === 'back') trail.length = trail.indexOf(parent) + 1;
      faults.push(...disagreements(run, seen, trail).map((what) => `maze ${index}, step ${step}: ${what}`));
      boards.push(replay.marks.join());
    }
    for (let step = trace.length; step >= 0; step--) {
      replay.seek(step);
      if (replay.marks.join() !== boards[step]) faults.push(`maze ${index}, step ${step}: differs going back`);
    }
  }
  expect(faults.slice(0, 5)).toEqual([]);
});

test('each figure of a sum is rounded by itself', () => {
  expect(sum(Math.SQRT2, 2 * Math.SQRT2)).toBe('1.41 + 1.41 ≈ 2.83');
  expect(sum(1, 1 + Math.SQRT2)).toBe('1 + 1.41 = 2.41');
});
