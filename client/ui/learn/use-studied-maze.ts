import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { Room } from '../../sdk/index.ts';
import { QUICK_CELLS } from '../player/use-runs.ts';
import { useMazeVersion } from '../room/use-room.ts';
import type { RoomPlayer } from './room-player.ts';

/** A larger maze is searched again only when its edits have rested this long. */
const REST_MS = 500;

/**
 * A copy of the room's maze that keeps up with its edits, so that everyone in a presentation sees the same search.
 * For someone partway through a search of their own it stays as it was, and `catchUp` is offered.
 */
export function useStudiedMaze(room: Room, player: RoomPlayer): { maze: Maze; catchUp?: () => void } {
  const version = useMazeVersion(room);
  const [maze, setMaze] = useState(() => room.maze.clone());
  const differs = useMemo(() => !maze.equals(room.maze), [maze, version]);
  const held = player.engrossed.value;
  const catchUp = () => setMaze(room.maze.clone());

  useLayoutEffect(() => {
    if (!differs || held) return;
    if (room.maze.cells.length <= QUICK_CELLS) return catchUp();
    const timer = setTimeout(catchUp, REST_MS);
    return () => clearTimeout(timer);
  }, [version, differs, held]);
  return { maze, catchUp: differs && held ? catchUp : undefined };
}
