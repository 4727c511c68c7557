// Seats a class as the page does when it is in groups: everyone stays in the class's room, and the host watches all.
import { joinRoom } from '../../dist/node/client.js';
import { WALL } from '../../dist/node/index.js';
import { inBatches } from '../rooms/load.js';

export const inGroupsOf = (size) =>
  async function seat(system, place, maze, people) {
    const origin = new URL(place.link).origin;
    const host = await joinRoom(system.via({ link: place.host }, origin).link);
    const pupils = await inBatches(people, () => joinRoom(place.link), 10);
    await host.startGroups({ size, rows: maze.rows, cols: maze.cols });
    await Promise.all([host, ...pupils].map((room) => room.synced()));
    const walls = [...maze.cells.keys()]
      .filter((index) => maze.cells[index] === WALL)
      .map((index) => maze.cellAt(index));
    const others = [host, ...pupils];
    const seatGroup = async ({ room, members }) => {
      const visit = await joinRoom(host.linkToGroup(room), { token: host.token });
      others.push(visit);
      await visit.paint(walls, WALL);
      const own = pupils.filter(({ me }) => members.includes(me.id));
      return Promise.all(own.map(({ group, token }) => system.full({ link: group, token })));
    };
    return { groups: await Promise.all(host.groups.map(seatGroup)), others };
  };
