import { expect, test } from 'vitest';
import { Maze, parseMaze, WALL } from '../../shared/index.ts';
import { seededRandom } from '../../shared/random.ts';
import { resized } from '../../shared/room/edits.ts';

const apart = { keepApart: true };

test('shrinking moves whichever of the start and the goal was cut off to the next cell, and opens it', () => {
  const startCutOff = parseMaze('.#.\n#G.\n..S');
  expect(resized(startCutOff, 2, 2)).toMatchObject({ start: [1, 1], goals: [[1, 1]] });
  expect(resized(startCutOff, 2, 2, apart)).toMatchObject({ start: [0, 1], goals: [[1, 1]] });
  const goalCutOff = resized(parseMaze('.#.\n#S.\n..G'), 2, 2, apart);
  expect(goalCutOff).toMatchObject({ start: [1, 1], goals: [[0, 1]], cells: Uint8Array.of(1, 1, 0, 1) });
});

test('no resize leaves the start on a goal, and one that would not is the same either way', () => {
  const random = seededRandom(1);
  const below = (bound) => Math.floor(random() * bound);
  for (let trial = 0; trial < 2000; trial++) {
    const cell = () => [below(5), below(5)];
    const maze = new Maze(5, 5, { start: cell(), goals: Array.from({ length: 1 + below(6) }, cell) });
    for (let index = 0; index < 25; index += 1 + below(4)) maze.cells[index] = WALL;
    for (const marked of [maze.start, ...maze.goals]) maze.set(...marked, 1);
    const size = [1 + below(6), 2 + below(5)];
    const [plain, kept] = [resized(maze, ...size), resized(maze, ...size, apart)];
    const facts = ({ start, goals, cells }) => ({ start, goals, cells });
    expect(kept.goals).not.toContainEqual(kept.start);
    expect([kept.start, ...kept.goals].map((marked) => kept.get(...marked))).not.toContain(WALL);
    if (!plain.goals.some((goal) => `${goal}` === `${plain.start}`)) expect(facts(kept)).toEqual(facts(plain));
  }
});
