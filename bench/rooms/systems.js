// How to start each server and talk to it. A full client keeps the maze and tells when it changes. A light one only
// sends, and reads no more than it must to stay connected, so that one load process can stand for thousands of people.
import { once } from 'node:events';
import { Client } from 'colyseus.js';
import { io } from 'socket.io-client';
import WebSocket from 'ws';
import { createRoom, joinRoom, newToken, parseLink } from '../../dist/node/client.js';
import { WALL } from '../../dist/node/index.js';
import { encodeBatch } from '../../dist/node/wire/batch.js';
import { decodeDelivery } from '../../dist/node/wire/delivery.js';
import { launch, launchOurs } from './launch.js';
import { CURSOR, EDIT, placeOf } from './servers/colyseus-layout.js';

function counting(socket) {
  const client = { socket, bytes: 0, close: () => socket.terminate() };
  socket.on('message', (data, isBinary) => {
    client.bytes += data.length;
    // socket.io's ping.
    if (!isBinary && data.length === 1 && data[0] === 0x32) socket.send('3');
  });
  return client;
}

async function bareSocket(url) {
  const client = counting(new WebSocket(url, { skipUTF8Validation: true }).on('error', () => {}));
  await once(client.socket, 'open');
  return client;
}

export const dial = (origin) => bareSocket(`${origin}/socket.io/?EIO=4&transport=websocket`);

/** Speaks just enough socket.io to join. `listen` may take the socket before anything is sent. */
async function lightSocketIo(dialing, auth, isReady, listen) {
  const client = await dialing;
  listen?.(client.socket);
  await new Promise((resolve, reject) => {
    const look = (data, isBinary) => {
      const text = isBinary ? '' : data.toString('latin1', 0, 40);
      if (text.startsWith('42["closing"')) reject(new Error(text));
      if (isReady(text)) resolve(client.socket.off('message', look));
    };
    client.socket.on('message', look).send(`40${JSON.stringify(auth)}`);
  });
  return Object.assign(client, { emit: (...message) => client.socket.send(`42${JSON.stringify(message)}`) });
}

const isConnected = (text) => text.startsWith('40');
const RECEIPT = encodeBatch({ receipts: 1 });

export const ours = (options) => ({
  kind: 'ours',
  name: 'ratrace',
  launch: () => launchOurs(options),
  async create(origin, maze) {
    const { play, host } = await createRoom(origin, { maze });
    return { link: play, host, cols: maze.cols };
  },
  via: (place, origin) => ({ ...place, link: place.link.replace(/^http:\/\/[^/]+/, origin) }),
  async full({ link, token }) {
    const room = await joinRoom(link, { token });
    let [path, isNewPath, status, drops] = [null, false, 'live', 0];
    room.on('change', () => {
      [isNewPath, path] = [path !== room.solution?.cells, room.solution?.cells];
      if (room.status === 'offline' && status === 'live') drops++;
      status = room.status;
    });
    const isLagging = () => room.solution?.lagging !== false;
    return {
      room,
      edit: (cell, value) => room.paint([cell], value),
      holds: (cell, value) => room.maze.get(...cell) === value,
      // In a busy room the path is often behind some edit, and always behind a drawer's own. It is still right for a wall
      // that it avoids, and for an erased cell that opens no shorter way.
      hasPathFor({ cell, value, shortens = true }) {
        if (!isLagging() || !room.solution) return !isLagging();
        return value === WALL ? !path?.includes(room.maze.indexOf(cell)) : !shortens || isNewPath;
      },
      isLagging,
      steps: () => room.solution.steps,
      onChange: (listener) => room.on('change', listener),
      moveCursor: (at) => room.moveCursor(at),
      onCursors: (listener) => room.on('cursors', () => listener(room.cursors)),
      drops: () => drops,
      close: () => room.close(),
    };
  },
  async light({ link, cols, dialing }) {
    const { origin, room, key } = parseLink(link);
    const hello = { protocol: 2, room, key, token: newToken(), instance: newToken() };
    let [sent, heard, hasSnapshot] = [0, 0, false];
    const readHeads = (socket) =>
      socket.on('message', (data, isBinary) => {
        if (!isBinary) return;
        const { head } = decodeDelivery(data);
        if (head.wantsReceipt) socket.send(RECEIPT);
        heard = head.done ?? heard;
        hasSnapshot ||= !head.more;
      });
    const client = await lightSocketIo(dialing ?? dial(origin), hello, () => hasSnapshot, readHeads);
    const send = (batch) => client.socket.send(encodeBatch(batch));
    return Object.assign(client, {
      edit([row, col], value) {
        const commands = [{ type: 'paint', maze: 0, value, spans: [row * cols + col, 1] }];
        send({ numbered: { first: ++sent, heard, commands } });
      },
      moveCursor: ([row, col]) => send({ cursor: [8 * row, 8 * col] }),
    });
  },
});

/** The peers send an edit and its path in one message. */
const PATH_WITH_EDIT = { hasPathFor: () => true, isLagging: () => false };

/** `solver` is a peer's name, or `ratrace`. With a `patchMs` of 0 it sends each edit at once. */
export const colyseus = (solver, patchMs = 16) => ({
  kind: 'colyseus',
  name: `Colyseus with ${solver}`,
  launch: () => launch('servers/colyseus.js'),
  async create(origin, maze) {
    const first = await new Client(origin).create('maze', {
      side: maze.cols,
      cells: maze.cells.join(''),
      solver,
      patchMs,
    });
    // A room closes when it is empty, so its maker stays until someone else is in.
    return Object.defineProperty({ origin, id: first.roomId, cols: maze.cols }, 'maker', { value: [first] });
  },
  via: (place, origin) => Object.create(place, { origin: { value: origin } }),
  async full(place) {
    const room = await new Client(place.origin).joinById(place.id);
    await new Promise((resolve) => room.onStateChange.once(resolve));
    place.maker.pop()?.leave();
    let cursorDue = 0;
    return {
      ...PATH_WITH_EDIT,
      tune: (ms) => room.send('patchMs', ms),
      // A cursor is sent 20 times a second, or once a patch if that is less.
      moveCursor([row, col]) {
        if (performance.now() < cursorDue) return;
        cursorDue = Math.max(cursorDue, performance.now() - 20) + Math.max(50, room.state.patchMs);
        room.send(CURSOR, [Math.round(row * 8), Math.round(col * 8)]);
      },
      onCursors: (listener) =>
        room.onStateChange(({ cursors }) => listener(Array.from(cursors, ([id, { row, col }]) => [id, [row, col]]))),
      drops: () => Number(!room.connection.isOpen),
      edit: (cell, value) => room.send(EDIT, [...cell, value]),
      holds([row, col], value) {
        const [block, index] = placeOf(row, col, place.cols);
        return room.state.blocks[block].cells[index] === value;
      },
      // javascript-astar leaves the start out of its path.
      steps: () => (room.state.path ? room.state.path.length + (solver === 'javascript-astar' ? 1 : 0) : null),
      onChange: (listener) => room.onStateChange(listener),
      close: () => room.connection.transport.ws.terminate(),
    };
  },
  async light(place) {
    const room = await new Client(place.origin).joinById(place.id);
    const { ws } = room.connection.transport;
    ws.onmessage = null;
    ws.binaryType = 'nodebuffer';
    return Object.assign(counting(ws), { edit: (cell, value) => room.send(EDIT, [...cell, value]) });
  },
});

let textbookRooms = 0;

export const textbook = {
  name: 'the textbook server',
  launch: () => launch('servers/textbook.js'),
  async create(origin, { rows, cols, cells }) {
    const room = `${++textbookRooms}`;
    const walls = Array.from({ length: rows }, (_, row) =>
      Array.from(cells.subarray(row * cols, (row + 1) * cols), (cell) => 1 - cell),
    );
    (await lightSocketIo(dial(origin), { room, walls }, isConnected)).close();
    return { origin, room, cols, cells };
  },
  async full({ origin, room, cols, cells: first }) {
    const socket = io(origin, { auth: { room }, transports: ['websocket'], forceNew: true, reconnection: false });
    const cells = first.slice();
    let path = [];
    socket.on('update', (update) => {
      cells[update.row * cols + update.col] = update.value;
      path = update.path;
    });
    await new Promise((resolve) => socket.once('connect', resolve));
    return {
      ...PATH_WITH_EDIT,
      edit: (cell, value) => socket.emit('edit', ...cell, value),
      holds: ([row, col], value) => cells[row * cols + col] === value,
      steps: () => (path.length > 0 ? path.length - 1 : null),
      onChange: (listener) => socket.on('update', listener),
      close: () => socket.close(),
    };
  },
  async light({ origin, room }) {
    const client = await lightSocketIo(dial(origin), { room }, isConnected);
    return Object.assign(client, { edit: (cell, value) => client.emit('edit', ...cell, value) });
  },
};
