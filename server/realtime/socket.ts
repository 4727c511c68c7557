import type { Server, Socket } from 'socket.io';
import type { RoomErrorCode } from '../../shared/errors.ts';
import type { ServerMessages } from '../../shared/protocol.ts';

/** Whatever a client sends is unknown until it is checked. */
type Unchecked = Record<string, (...args: unknown[]) => void>;
export type Io = Server<Unchecked, ServerMessages>;
export type Client = Socket<Unchecked, ServerMessages>;

/** Says why, and closes the transport. A client connects again by itself unless the reason is final. */
export function dismiss(socket: Client, why: RoomErrorCode, detail?: string): void {
  if (!socket.connected) return;
  if (detail) socket.emit('closing', why, detail);
  else socket.emit('closing', why);
  const { conn } = socket;
  socket.disconnect();
  conn.close();
}
