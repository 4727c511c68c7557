// What a client sends: its receipts, its cursor and its commands share one packet.
import { limits } from '../limits.ts';
import type { Batch, CommandInput } from '../protocol.ts';
import { BitReader, BitWriter } from './bits.ts';
import { readCursor, readSpans, writeCursor, writeSpans } from './cells.ts';

export function encodeBatch({ receipts = 0, cursor, numbered }: Batch<CommandInput>): Uint8Array {
  const out = new BitWriter();
  out.whole(receipts);
  out.flag(cursor !== undefined);
  if (cursor !== undefined) writeCursor(out, cursor);
  out.whole(numbered?.commands.length ?? 0);
  for (const command of numbered?.commands ?? []) writeCommand(out, command);
  if (numbered?.commands.length) {
    out.whole(numbered.heard, 8);
    out.whole(numbered.first - numbered.heard - 1);
  }
  return out.finish();
}

/** The commands are not checked yet: a bad one is refused by itself, and leaves the connection open. */
export function decodeBatch(bytes: Uint8Array): Batch<unknown> {
  const input = new BitReader(bytes);
  const batch: Batch<unknown> = { receipts: input.whole() };
  if (input.flag()) batch.cursor = readCursor(input);
  const commands = input.list(() => readCommand(input), limits.commandsInFlight);
  if (commands.length > 0) {
    const heard = input.whole(8);
    batch.numbered = { commands, heard, first: heard + 1 + input.whole() };
  }
  return batch;
}

/** A paint has a short form. Any command, a paint too, may go as JSON. */
function writeCommand(out: BitWriter, command: CommandInput): void {
  const isShort = command.type === 'paint' && command.only === undefined;
  out.flag(isShort);
  if (isShort) {
    out.whole(command.maze, 31);
    out.whole(command.stroke ?? 0, 31);
    out.bits(command.value, 4);
    writeSpans(out, command.spans);
  } else out.json(command);
}

function readCommand(input: BitReader): unknown {
  if (!input.flag()) return input.json();
  return {
    type: 'paint',
    maze: input.whole(31),
    stroke: input.whole(31),
    value: input.bits(4),
    spans: readSpans(input, limits.spansPerCommand),
  };
}
