import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';

/**
 * socket.io's own parser, but for one event in each direction, which travels as its bare bytes. The default would send
 * a text packet before every binary one, and so double the packets on the link.
 */
export function parserFor({ sends, receives }: { sends: string; receives: string }): {
  Encoder: typeof Encoder;
  Decoder: typeof Decoder;
} {
  return {
    Encoder: class extends Encoder {
      override encode(packet: Packet): unknown[] {
        return packet.type === PacketType.EVENT && packet.data[0] === sends ? [packet.data[1]] : super.encode(packet);
      }
    },
    Decoder: class extends Decoder {
      override add(data: string | ArrayBuffer | Uint8Array): void {
        if (typeof data === 'string') super.add(data);
        else {
          const bytes = data instanceof Uint8Array ? data : new Uint8Array(data);
          this.emitReserved('decoded', { type: PacketType.EVENT, nsp: '/', data: [receives, bytes] });
        }
      }
    },
  };
}
