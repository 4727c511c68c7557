// Which goal an edit moves, when several people edit the goals at once.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Maze } from '../../shared/index.ts';
import { apply } from '../../shared/room/apply.ts';
import { stateFrom, writeSnapshot } from '../../shared/room/snapshot.ts';
import { readEntry, readSnapshot } from '../../shared/room/upgrade.ts';
import { bareRoom } from './room.ts';

/** A 10 x 10 room, in which a cell is written as one number: 23 is row 2, column 3. */
function roomWith(...goals) {
  const cellOf = (number) => [Math.floor(number / 10), number % 10];
  const { state, log } = bareRoom(new Maze(10, 10, { goals: goals.map(cellOf) }));
  const shown = ({ drawing }) => drawing.maze.goals.map(([row, col]) => row * 10 + col);
  const hand = (person) => {
    const send = (fact) => log({ maze: 0, ...fact }, { person });
    return {
      add: (stroke, cell) => send({ type: 'addGoal', stroke, cell: cellOf(cell) }),
      remove: (stroke, cell) => send({ type: 'removeGoal', stroke, cell: cellOf(cell) }),
      move: (stroke, from, to) => send({ type: 'moveGoal', stroke, from: cellOf(from), cell: cellOf(to) }),
      moveAt: (stroke, index, to) => send({ type: 'moveGoal', stroke, index, cell: cellOf(to) }),
      undo: (stroke, undone = true) => send({ type: 'undo', stroke, undone }),
      resize: (side) => send({ type: 'resize', id: 1, rows: side, cols: side }),
    };
  };
  const goalsNow = () => {
    expect(shown(stateFrom(readSnapshot(writeSnapshot(state)), state.seq))).toEqual(shown(state));
    return shown(state);
  };
  return { ada: hand(1), bo: hand(2), goals: goalsNow };
}

test("undoing a goal leaves another person's goals, also if they were moved by index", () => {
  const { ada, bo, goals } = roomWith(99);
  ada.add(1, 11);
  bo.add(1, 22);
  bo.add(2, 33);
  bo.moveAt(3, 2, 25);
  ada.undo(1);
  expect(goals()).toEqual([99, 25, 33]);
});

test('a drag keeps its goal while another is removed, and ends when its own is', () => {
  const { ada, bo, goals } = roomWith(11, 22, 33);
  ada.move(1, 22, 23);
  bo.remove(1, 11);
  ada.move(1, 23, 24);
  expect(goals()).toEqual([24, 33]);
  bo.remove(2, 24);
  ada.move(1, 24, 25);
  ada.move(2, 24, 26);
  expect(goals()).toEqual([33]);
});

test('a goal stays where someone dragged it when its adding, or an earlier drag, is undone', () => {
  const { ada, bo, goals } = roomWith(99);
  ada.add(1, 11);
  ada.move(2, 11, 12);
  bo.move(1, 12, 13);
  ada.undo(2);
  ada.undo(1);
  expect(goals()).toEqual([99, 13]);
  bo.undo(1);
  expect(goals()).toEqual([99]);
});

test('two people who drag one goal move that goal alone, wherever each last saw it', () => {
  const { ada, bo, goals } = roomWith(11, 55);
  ada.move(1, 55, 56);
  ada.move(1, 56, 57);
  bo.move(1, 56, 66);
  ada.move(1, 57, 58);
  bo.move(1, 66, 76);
  expect(goals()).toEqual([11, 76]);
  bo.undo(1);
  expect(goals()).toEqual([11, 58]);
});

test('a drag passes over a goal that its sender had not seen, and leaves it there', () => {
  const { ada, bo, goals } = roomWith(11, 55);
  bo.add(1, 56);
  ada.move(1, 55, 56);
  expect(goals()).toEqual([11, 55, 56]);
  ada.move(1, 56, 57);
  expect(goals()).toEqual([11, 57, 56]);
});

test('a drag keeps its goal across a resize that moves it, and over cells that were cut off', () => {
  const { ada, bo, goals } = roomWith(11, 88);
  bo.resize(6);
  ada.move(1, 88, 77);
  ada.move(1, 77, 44);
  expect(goals()).toEqual([11, 44]);
  ada.undo(1);
  expect(goals()).toEqual([11, 55]);
});

test('undoing a goal does not send the one that is left to the corner of a resized maze', () => {
  const { ada, bo, goals } = roomWith(99);
  ada.add(1, 11);
  bo.resize(12);
  ada.undo(1);
  expect(goals()).toEqual([99]);
});

test('an undo that would leave no goal, or two on one cell, leaves the goals as they are', () => {
  const { ada, bo, goals } = roomWith(11, 22);
  ada.move(1, 11, 12);
  bo.move(1, 22, 11);
  ada.undo(1);
  expect(goals()).toEqual([12, 11]);
  ada.add(2, 33);
  bo.remove(2, 11);
  bo.remove(3, 12);
  ada.undo(2);
  expect(goals()).toEqual([33]);
});

test('a room of format 3 has the maze that it had after each of its stored entries, and its goals can be moved', () => {
  const { seq, snapshot, entries } = JSON.parse(readFileSync('test/fixtures/format-2/goals.json', 'utf8'));
  const state = stateFrom(readSnapshot(JSON.stringify(snapshot)), seq);
  const log = (body, person) =>
    apply(state, { ...body, by: { person, role: 'player', links: 0 }, seq: state.seq + 1, time: 0 });
  for (const { after, person, ...body } of entries) {
    log(readEntry(JSON.stringify(body)), person);
    const { start, goals, cells } = state.drawing.maze;
    expect(`${start} ${goals.join(' ')} ${cells.join('')}`).toBe(after);
  }
  log({ fact: { type: 'resize', maze: state.drawing.id, id: 1000, rows: 9, cols: 9 } }, 1);
  const { goals } = state.drawing.maze;
  log({ fact: { type: 'moveGoal', maze: 1000, stroke: 9, from: goals.at(-1), cell: [7, 7] } }, 1);
  const stored = stateFrom(readSnapshot(writeSnapshot(state)), state.seq);
  expect(stored.drawing.maze.goals).toEqual([...goals.slice(0, -1), [7, 7]]);
});
