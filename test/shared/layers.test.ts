import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spansOf } from '../../shared/encoding/spans.ts';
import { Maze, OPEN, WALL } from '../../shared/index.ts';
import { stateFrom, writeSnapshot } from '../../shared/room/snapshot.ts';
import { readEntry, readSnapshot } from '../../shared/room/upgrade.ts';
import { bareRoom } from './room.ts';

const reloaded = (state) => stateFrom(readSnapshot(writeSnapshot(state)), state.seq).drawing.maze;

test('each cell holds the last paint over it that is not taken back, however strokes are interleaved', () => {
  const [person, stroke] = [fc.constantFrom(1, 2, 3), fc.constantFrom(1, 2)];
  const cells = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 3 });
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.record({ type: fc.constant('paint'), person, stroke, value: fc.nat(2), cells }) },
    { weight: 2, arbitrary: fc.record({ type: fc.constant('undo'), person, stroke, undone: fc.boolean() }) },
    fc.record({ type: fc.constant('undoPerson'), person }),
  );
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const { state, log } = bareRoom(new Maze(4, 4));
    let paints = [];
    for (const { type, person, ...fields } of steps) {
      if (type === 'undoPerson') log({ type, person });
      else log({ type, maze: 0, ...fields, spans: spansOf(fields.cells ?? []) }, { person });
      if (type === 'paint') paints.push({ person, ...fields });
      if (type === 'undoPerson') paints = paints.filter((paint) => paint.person !== person);
      for (const paint of type === 'undo' ? paints : []) {
        if (paint.person === person && paint.stroke === fields.stroke) paint.undone = fields.undone;
      }
      const valueAt = (cell) => paints.findLast(({ undone, cells }) => !undone && cells.includes(cell))?.value ?? OPEN;
      expect([...state.drawing.maze.cells]).toEqual(Array.from({ length: 16 }, (_, cell) => valueAt(cell)));
    }
    expect(reloaded(state).equals(state.drawing.maze)).toBe(true);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test('each goal is where the last edit of it that is not taken back put it, through any resizes', () => {
  const person = fc.constantFrom(1, 2, 3);
  const step = fc.record({
    type: fc.constantFrom('addGoal', 'addGoal', 'moveGoal', 'moveGoal', 'removeGoal', 'undo', 'undo', 'resize'),
    person,
    pick: fc.nat(),
    cols: fc.integer({ min: 2, max: 9 }),
  });
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    // Each goal has a row of its own, so that no two ever meet.
    const { state, log } = bareRoom(new Maze(50, 9, { goals: [[1, 8]] }));
    const edits = [{ row: 1, col: 8 }];
    const expected = () => {
      const cols = new Map();
      for (const { row, col, width } of edits.filter(({ undone }) => !undone)) {
        if (width) for (const [row, col] of cols) cols.set(row, Math.min(col, width - 1));
        else if (col === null) cols.delete(row);
        else cols.set(row, col);
      }
      return [...cols];
    };
    for (const [i, { type, person, pick, cols }] of steps.entries()) {
      const { id: maze, maze: shown } = state.drawing;
      const [stroke, col, from] = [i + 1, cols % shown.cols, shown.goals[pick % shown.goals.length]];
      const edit = (row, col, fields) => {
        log({ type, maze, stroke, ...fields }, { person });
        edits.push({ person, stroke, row, col });
      };
      if (type === 'addGoal') edit(i + 2, col, { cell: [i + 2, col] });
      if (type === 'moveGoal' && col !== from[1]) edit(from[0], col, { from, cell: [from[0], col] });
      if (type === 'removeGoal' && shown.goals.length > 1) edit(from[0], null, { cell: from });
      if (type === 'resize') {
        log({ type, maze, id: stroke, rows: 50, cols }, { person });
        edits.push({ width: cols });
      }
      const chosen = edits[pick % edits.length];
      if (type === 'undo' && chosen.person) {
        chosen.undone = !chosen.undone;
        log({ type, stroke: chosen.stroke, undone: chosen.undone }, { person: chosen.person });
        if (expected().length === 0) chosen.undone = !chosen.undone;
      }
      expect(state.drawing.maze.goals).toEqual(expected());
    }
    expect(reloaded(state).equals(state.drawing.maze)).toBe(true);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('a stroke that goes on after a resize keeps each part on the cells where it was drawn', () => {
  const { state, log } = bareRoom(new Maze(4, 4));
  const paint = (maze, cell) => log({ type: 'paint', maze, stroke: 1, value: WALL, spans: [cell, 1] }, { person: 1 });
  paint(0, 1 * 4 + 1);
  log({ type: 'resize', maze: 0, id: 1, rows: 6, cols: 6 }, { person: 2 });
  paint(1, 2 * 6 + 1);
  const maze = reloaded(state);
  expect([maze.get(1, 1), maze.get(2, 1)]).toEqual([WALL, WALL]);
  expect(maze.equals(state.drawing.maze)).toBe(true);
});

test('a wall that is put back spares the cell under a goal, which stays open when the goal leaves or the room reloads', () => {
  const { state, log } = bareRoom(new Maze(4, 4));
  log({ type: 'paint', maze: 0, stroke: 1, value: WALL, spans: [5, 2] }, { person: 1 });
  log({ type: 'undo', stroke: 1, undone: true }, { person: 1 });
  log({ type: 'moveGoal', maze: 0, stroke: 1, cell: [1, 1] }, { person: 2 });
  log({ type: 'undo', stroke: 1, undone: false }, { person: 1 });
  const cells = (maze) => [maze.get(1, 1), maze.get(1, 2)];
  expect(cells(state.drawing.maze)).toEqual([OPEN, WALL]);
  expect(cells(reloaded(state))).toEqual([OPEN, WALL]);
  log({ type: 'undo', stroke: 1, undone: true }, { person: 2 });
  expect(cells(state.drawing.maze)).toEqual([OPEN, WALL]);
});

test('the oldest strokes become part of the base, where they stay drawn and can no longer be taken back', () => {
  const { state, log } = bareRoom(new Maze(200, 200));
  for (let stroke = 1; stroke <= 20_001; stroke++) {
    log({ type: 'paint', maze: 0, stroke, value: WALL, spans: [stroke, 1] }, { person: 1 });
  }
  const undo = (stroke) => log({ type: 'undo', stroke, undone: true }, { person: 1 }).refused;
  expect([undo(1), undo(20_000), state.drawing.layers.length]).toEqual(['no-stroke', undefined, 10_000]);
  expect([1, 19_999, 20_000].map((cell) => reloaded(state).cells[cell])).toEqual([WALL, WALL, OPEN]);
});

test('a stored edit of the first version is still refused after a resize, and a new one lands', () => {
  const { state, log } = bareRoom();
  log({ type: 'resize', maze: 0, id: 1, rows: 12, cols: 12 }, { person: 1 });
  const stored = (rules) =>
    readEntry(JSON.stringify({ rules, fact: { type: 'paint', maze: 0, value: WALL, spans: [11, 1] } })).fact;
  expect(log(stored(1), { person: 2 })).toEqual({ refused: 'maze-replaced' });
  log(stored(2), { person: 2 });
  expect(state.drawing.maze.get(1, 1)).toBe(WALL);
});

test('10,000 newer visitors make a room forget neither those who are still there nor those who were removed', () => {
  const { state, log } = bareRoom();
  log({ type: 'removePerson', person: 2 });
  for (let i = 1; i <= 10_800; i++) {
    log({ type: 'join', secret: `${i}`, name: '' }, { time: i });
    if (i % 1000 === 0) log({ type: 'seen', people: [1] });
  }
  expect([1, 2, 3].map((person) => state.people[person]?.removed)).toEqual([false, true, undefined]);
});
