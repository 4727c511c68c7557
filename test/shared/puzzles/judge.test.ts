import { expect, test } from 'vitest';
import { Maze, parseMaze } from '../../../shared/index.ts';
import { grade, parOf } from '../../../shared/play/grade.ts';
import { revealOf } from '../../../shared/play/reveal.ts';
import { gameNames, gameOf } from '../../../shared/puzzles/games.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { questionOf } from '../../../shared/puzzles/puzzle.ts';
import { rivalAnswers } from '../../../shared/puzzles/rivals.ts';
import { seededRandom } from '../../../shared/random.ts';

// Cells 0 to 4, 5 to 9, and so on. The top row is the cheapest path.
const RING = parseMaze('S...G\n.#.#.\n.....\n.###.\n.....');

function posed(mode, maze = RING, difficulty = 'easy') {
  const settings = { mode, difficulty, rounds: 1, mazes: maze ? 'room' : 'generated' };
  const [puzzle] = makePuzzles(settings, maze, seededRandom(1));
  return { puzzle, judge: maze && gameOf(mode).judge(puzzle, maze) };
}

test.each(gameNames)('a question of %s holds neither the answer nor its cost', (mode) => {
  const { puzzle } = posed(mode, null);
  expect(Object.keys(puzzle).filter((key) => !(key in questionOf(puzzle)))).toEqual(['answer', 'cost']);
});

test('a path is refused if it is illegal, endless, or unfinished and not a draft', () => {
  const { judge } = posed('shortest');
  expect(() => judge([0, 2], true)).toThrow('one cell at a time');
  expect(() =>
    judge(
      Array.from({ length: 51 }, (_, step) => step % 2),
      true,
    ),
  ).toThrow('twice the maze');
  expect(() => judge([0, 1])).toThrow('does not reach');
});

function score(puzzle, attempts, ids = [...attempts.keys()]) {
  const rats = attempts.map((attempt, i) => ({ person: ids[i], attempt }));
  return {
    verdicts: grade(puzzle, attempts).map(({ attempt: _, ...verdict }) => verdict),
    reveal: revealOf(puzzle, rats),
  };
}

test('a draft that has wandered is worth less than one that came straight', () => {
  const { judge } = posed('shortest');
  expect(judge([0, 1, 2], true).merit).toBe(0.5);
  expect(judge([0, 5, 10, 11, 12, 7, 2], true).merit).toBe(0.5 * (4 / 8) ** 2);
});

test('equal answers share a run, and a thousand racers are sampled from first to last', () => {
  const { puzzle, judge } = posed('shortest');
  const [right, short] = [judge([0, 1, 2, 3, 4]), judge([0, 5], true)];
  expect(score(puzzle, [right, null, short, right], [7, 8, 9, 10]).reveal.runs).toEqual([
    { path: right.path, who: [7, 10] },
    { path: short.path, who: [9] },
  ]);
  const crowd = Array.from({ length: 1000 }, (_, i) => (i < 750 ? right : short));
  const [most, rest] = score(puzzle, crowd).reveal.runs.map(({ who }) => who);
  expect([most.slice(0, 5), most.length, rest.length]).toEqual([[0, 1, 2, 3, 4], 32, 8]);
});

test('in detour, a lone answer is scored against par, which is revealed and never asked', () => {
  const { puzzle, judge } = posed('detour');
  puzzle.par = parOf(puzzle);
  expect(score(puzzle, [judge([2])])).toMatchObject({
    verdicts: [{ correct: false, points: 400 }],
    reveal: { cost: 12, walls: [1, 11], proven: true },
  });
  expect(score(puzzle, [judge([2, 12])]).verdicts).toEqual([{ correct: true, points: 800 }]);
  expect(questionOf(puzzle)).not.toHaveProperty('par');
});

test('an answer that beats an unproven par is revealed, and those who made par are still right', () => {
  const { puzzle, judge } = posed('detour');
  puzzle.par = { ...judge([2]), proven: false };
  expect(score(puzzle, [judge([2]), judge([2, 12])])).toMatchObject({
    verdicts: [{ correct: true }, { correct: true }],
    reveal: { cost: 12, walls: [2, 12], proven: false },
  });
});

test.each(gameNames)('in %s each rival gives a legal answer, and some rival scores', (mode) => {
  const { puzzle } = posed(mode, null, 'medium');
  const merits = rivalAnswers(puzzle).map(({ merit }) => merit);
  expect([merits.length, Math.max(...merits) > 0]).toEqual([3, true]);
});

test('detour allows more walls when harder or on open ground, and a repeated wall counts once', () => {
  const walls = (maze, difficulty) => posed('detour', maze, difficulty).puzzle.walls;
  expect([walls(RING, 'easy'), walls(RING, 'hard'), walls(new Maze(6, 6), 'easy')]).toEqual([2, 4, 6]);
  expect(posed('detour').judge([2, 2, 2])).toMatchObject({ walls: [2], merit: 4 });
});

test('in detour, walls that add nothing are not right and are not revealed, even if nobody did better', () => {
  const { puzzle, judge } = posed('detour');
  expect(score(puzzle, [judge([22])])).toEqual({
    verdicts: [{ correct: false, points: 0 }],
    reveal: { answer: puzzle.answer, cost: 4, runs: [{ path: puzzle.answer, walls: [22], who: [0] }] },
  });
});
