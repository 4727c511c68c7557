import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCorridors } from '../../../shared/formats/corridors.ts';
import { losses, parseMaze, writeFormats, writers } from '../../../shared/formats/index.ts';
import { solve } from '../../../shared/solvers/index.ts';
import { anyMaze, refusal } from './samples.ts';

test.each(writeFormats)('%s reads back as the same maze, but for the losses that it declares', (format) => {
  const property = fc.property(anyMaze, (given) => {
    const declared = losses(given, format);
    const write = () => writers[format].write(given, { path: solve(given).path });
    if (declared.includes('walls')) return void expect(refusal(write).code).toBe('notThinWalls');
    const file = write();
    const maze = declared.includes('size') ? findCorridors(given).plan : given;
    const ambiguous = refusal(() => parseMaze(file)).code === 'ambiguousWall';
    const back = parseMaze(file, ambiguous ? { wall: 1 } : {});
    expect([back.rows, back.cols, [...back.cells].map(Boolean)]).toEqual([
      maze.rows,
      maze.cols,
      [...maze.cells].map(Boolean),
    ]);
    const lost = {
      size: back.cells.length !== given.cells.length,
      costs: `${back.cells}` !== `${maze.cells}`,
      start: ambiguous || `${back.start}` !== `${maze.start}`,
      goals: ambiguous || `${back.goals.toSorted()}` !== `${maze.goals.toSorted()}`,
      moves: back.moves !== maze.moves,
    };
    expect(declared).toEqual(Object.keys(lost).filter((loss) => lost[loss]));
  });
  fc.assert(property, { seed: 4, numRuns: format === 'png' ? 100 : 2000 });
});
