import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Channel } from './channel.js';
import { Clock } from './clock.js';
import { TcpEnd } from './tcp.js';

const SEND_BUFFER_BYTES = 64 * 1024;
const REFUSAL = 'HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n';

/** Passes TCP connections on to the port `to` of this machine, as if all of them crossed one link. */
export async function startProxy({ to, port = 0, host = '127.0.0.1', ...given }) {
  const settings = { kbit: 5000, rtt: 150, queueBytes: 128 * 1024, blockWebSockets: false, ...given };
  const clock = new Clock();
  const [up, down] = ['up', 'down'].map((way) => new Channel(clock, settings, way));

  const sockets = new Set();

  function feed(socket, end) {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    const resumeWhenDrained = () => {
      if (end.unsentBytes > SEND_BUFFER_BYTES) clock.after(5, resumeWhenDrained);
      else socket.resume();
    };
    socket.on('data', (bytes) =>
      clock.enter(() => {
        end.write(bytes);
        if (end.unsentBytes <= SEND_BUFFER_BYTES) return;
        socket.pause();
        resumeWhenDrained();
      }),
    );
    socket.on('error', () => {}).on('close', () => clock.enter(() => end.end()));
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ port: to, host: '127.0.0.1', noDelay: true });
    const pass = (socket, bytes) => socket.writable && (bytes ? socket.write(bytes) : socket.end());
    const near = new TcpEnd(clock, up, (bytes) => pass(client, bytes));
    const far = new TcpEnd(clock, down, (bytes) => {
      if (!settings.blockWebSockets || !/^upgrade: websocket/im.test(bytes?.toString('latin1'))) pass(server, bytes);
      else clock.after(0, () => far.write(Buffer.from(REFUSAL)));
    });
    [near.peer, far.peer] = [far, near];
    feed(client, near);
    feed(server, far);
    clock.enter(() => near.connect());
  });
  await once(proxy.listen(port, host), 'listening');
  return {
    port: proxy.address().port,
    /** Changes any settings, and gives what each direction has carried so far. `cut` closes every connection. */
    set({ cut, ...changes }) {
      if (cut) for (const socket of sockets) socket.destroy();
      clock.enter(() => Object.assign(settings, changes));
      return { up: up.counts, down: down.counts };
    },
  };
}
