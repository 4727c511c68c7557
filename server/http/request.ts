// Reads a request's body, key and token, and checks its sender.
import express, { type Request, type RequestHandler } from 'express';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import type { Issuer } from '../../shared/room/entry.ts';

export const json: RequestHandler = express.json({ limit: limits.messageBytes });

export function keyOf(request: Pick<Request, 'get'>): string {
  const key = /^Bearer (\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
  if (!key) throw new RoomError('wrong-key', 'send the header "Authorization: Bearer KEY"');
  return key;
}

export const tokenOf = (request: Pick<Request, 'get'>) => request.get('ratrace-token');

export function assertHost({ role }: Issuer): void {
  if (role !== 'host') throw new RoomError('not-allowed');
}
