// Sends every client a small frame 25 times a second, through `socket.io` or through `ws`, which Colyseus uses.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { WebSocketServer } from 'ws';
import { parserFor } from '../../../dist/node/wire/parser.js';

const http = createServer();
const frame = Buffer.alloc(60);
if (process.argv[2] === 'ws') {
  const { clients } = new WebSocketServer({ server: http });
  setInterval(() => {
    for (const client of clients) client.send(frame);
  }, 40);
} else {
  const io = new Server(http, { parser: parserFor({ sends: 'delivery', receives: 'batch' }) });
  setInterval(() => io.emit('delivery', frame), 40);
}
http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}`));
