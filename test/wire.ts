// A client that speaks the protocol by hand, and records all that the server sends it.
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { readDeliveries } from '../client/sdk/connection/deliveries.ts';
import { newToken } from '../client/sdk/index.ts';
import { PROTOCOL_VERSION, parseLink } from '../shared/links.ts';
import { encodeBatch } from '../shared/wire/batch.ts';
import { parserFor } from '../shared/wire/parser.ts';

export class Wire {
  /** Each is `[type, ...arguments]`, or `['snapshot' or 'frame', frame, head]`. */
  received = [];
  #n = 0;
  #waiting = new Set();

  constructor(link, hello = {}, options = {}) {
    const { origin, room, key } = parseLink(link);
    this.hello = { protocol: PROTOCOL_VERSION, room, key, token: newToken(), instance: newToken(), ...hello };
    this.socket = io(origin, {
      auth: this.hello,
      parser: parserFor({ sends: 'batch', receives: 'delivery' }),
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
      ...options,
    });
    const hear = (...message) => {
      this.received.push(message);
      for (const look of this.#waiting) look();
    };
    const deliveries = readDeliveries({
      receipt: () => this.send({ receipts: 1 }),
      progress() {},
      frame: (head, frame) => hear(head.now === undefined ? 'frame' : 'snapshot', frame, head),
    });
    this.socket.onAny((type, ...rest) => (type === 'delivery' ? deliveries(...rest) : hear(type, ...rest)));
    this.socket.on('disconnect', () => hear('disconnect'));
    onTestFinished(() => void this.socket.close());
  }

  static async join(...args) {
    const wire = new Wire(...args);
    const [type, code, head] = await wire.message(([type]) => type === 'snapshot' || type === 'closing');
    if (type === 'closing') throw Object.assign(new Error(code), { code });
    wire.welcome = { ...head, ...head.own };
    wire.#n = wire.welcome.done;
    return wire;
  }

  /** The first message that `wanted` likes, whether it has come or is yet to. */
  message(wanted) {
    return new Promise((resolve) => {
      const look = () => {
        const found = this.received.find(wanted);
        if (found) this.#waiting.delete(look);
        if (found) resolve(found);
      };
      this.#waiting.add(look);
      look();
    });
  }

  /** The server's reason for closing the connection. */
  async closing() {
    return (await this.message(([type]) => type === 'closing'))[1];
  }

  /** Sends the next command, and gives the code that it is refused with, or null. */
  async command(command) {
    const n = ++this.#n;
    this.sendCommand(n, command, n - 1);
    const [type, code, head] = await this.message(([type, , head]) => type === 'closing' || head?.done >= n);
    return type === 'closing' ? code : (head.refusals?.find(([refused]) => refused === n)?.[1] ?? null);
  }

  send(batch) {
    this.socket.emit('batch', encodeBatch(batch));
  }

  /** As JSON, in which any junk can be sent. */
  sendCommand(first, command, heard = 0) {
    this.send({ numbered: { first, heard, commands: [{ toJSON: () => command }] } });
  }

  sync() {
    return this.socket.emitWithAck('sync');
  }
}

/** Calls the HTTP API for the room of a link, with that link's key. */
export function api(link, path, init = {}) {
  const { origin, room, key } = parseLink(link);
  return fetch(`${origin}/api/rooms/${room}${path}`, {
    ...init,
    headers: { Authorization: `Bearer ${key}`, ...init.headers },
  });
}
