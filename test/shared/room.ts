// A room's state with no server: the test is its log and its clock.
import { packMaze } from '../../shared/encoding/pack.ts';
import { Maze } from '../../shared/index.ts';
import { apply } from '../../shared/room/apply.ts';
import { firstSnapshot, stateFrom } from '../../shared/room/snapshot.ts';
import { readSnapshot } from '../../shared/room/upgrade.ts';

export function bareRoom(maze = new Maze(10, 10), names = ['Ada', 'Bo', 'Cy']) {
  const keys = { host: 'h', play: 'p', watch: 'w' };
  const state = stateFrom(readSnapshot(firstSnapshot({ maze: packMaze(maze), keys, name: '', time: 0 })), 0);
  /** Applies `fact` at `time`, from player `person` or from the server. */
  const log = (fact, { time = state.time, person, ...rest } = {}) => {
    const by = person && { person, role: 'player', links: 0 };
    return apply(state, { seq: state.seq + 1, time, fact: { stroke: 0, ...fact }, by, ...rest });
  };
  for (const name of names) log({ type: 'join', secret: name, name });
  return { state, log };
}
