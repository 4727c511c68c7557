import type { ComponentType } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Room } from '../../sdk/index.ts';

/** A screen, a dialog or a part of one, which one feature shows for another. */
export type RoomView<More = object> = ComponentType<{ room: Room } & More>;

/**
 * What `read` gives of the room. The component renders again when that changes, and not on every edit.
 * A parent's call does not cover its children: with signals, a child whose props are the same is not rendered again.
 * An array counts as changed when one of its items does.
 */
export function useRoom<const Value>(room: Room, read: () => Value): Value {
  const [, render] = useReducer((count: number) => count + 1, 0);
  const latest = useRef({ read, value: undefined as unknown });
  const value = read();
  latest.current = { read, value };
  useLayoutEffect(
    () =>
      room.on('change', () => {
        const [before, now] = [[latest.current.value].flat(), [latest.current.read()].flat()];
        if (before.length !== now.length || before.some((item, i) => item !== now[i])) render(0);
      }),
    [room],
  );
  // A switch that was flipped goes back when the room refuses.
  useLayoutEffect(() => room.on('refused', () => render(0)), [room]);
  return value;
}

/** A value that differs whenever the room's maze does, in its cells, start, goals or moves. */
export function useMazeVersion(room: Room): string {
  const edits = useRef({ maze: room.maze, count: 0 });
  useLayoutEffect(
    () =>
      room.on('change', ({ cells }) => {
        const { maze, count } = edits.current;
        if (cells.length > 0 || maze !== room.maze) edits.current = { maze: room.maze, count: count + 1 };
      }),
    [room],
  );
  return useRoom(room, () => `${edits.current.count} ${room.maze.moves} ${room.maze.start} ${room.maze.goals}`);
}
