import type { Command } from 'commander';
import { linksTo } from '../../shared/links.ts';
import type { RoomState } from '../../shared/room/state.ts';
import { replayed } from '../log/kind.ts';
import type { RoomStore } from '../store/store.ts';
import { withStore } from './backup.ts';
import { databaseOption, portOption, publicUrlOption } from './serve.ts';

interface RoomsFlags {
  database: string;
  port: number;
  publicUrl?: string;
  json?: boolean;
}

export function addRoomsCommand(program: Command): void {
  program
    .command('rooms')
    .description('list the rooms in a database with their links; a server may be running')
    .argument('[text]', 'only rooms whose name or id contains this', '')
    .addOption(databaseOption())
    .addOption(publicUrlOption())
    .addOption(portOption('without --public-url, links are to this port of localhost'))
    .option('--json', 'print JSON')
    .action(listRooms);
}

async function listRooms(text: string, { database, port, publicUrl, json }: RoomsFlags): Promise<void> {
  const origin = publicUrl || `http://localhost:${port}`;
  const rooms = await withStore(database, true, async (store) => {
    const found = [];
    for (const id of await store.rooms()) {
      const state = await stateOf(store, id).catch(({ message }) => console.error(`skipping room ${id}: ${message}`));
      if (!state || state.deleted) continue;
      const { name } = state.settings;
      if (![id, name].some((words) => words.toLowerCase().includes(text.toLowerCase()))) continue;
      const { rows, cols } = state.drawing.maze;
      const changed = new Date(state.time).toISOString();
      found.push({ id, name, rows, cols, changed, links: linksTo(origin, id, state.keys) });
    }
    return found.sort((a, b) => b.changed.localeCompare(a.changed));
  });

  if (json) return console.log(JSON.stringify(rooms));
  if (rooms.length === 0) console.log(text ? `No room's name or id contains ${JSON.stringify(text)}.` : 'No rooms.');
  for (const { name, rows, cols, changed, links } of rooms) {
    console.log(`${name ? JSON.stringify(name) : 'Untitled room'}, ${rows} x ${cols}, last changed ${changed}`);
    console.log(`  Host:  ${links.host}\n  Play:  ${links.play}\n  Watch: ${links.watch}\n`);
  }
}

/** The log is replayed, since the name and the keys may have changed after the snapshot. */
async function stateOf(store: RoomStore, id: string): Promise<RoomState | null> {
  const [{ logKinds }, stored] = await Promise.all([import('../log-kinds.ts'), store.load(id)]);
  return stored && replayed(logKinds.room, stored);
}
