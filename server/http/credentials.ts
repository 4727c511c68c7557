import type { Request } from 'express';
import { RoomError } from '../../shared/errors.ts';

export function keyOf(request: Pick<Request, 'get'>): string {
  const key = /^Bearer (\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
  if (!key) throw new RoomError('wrong-key', 'send the header "Authorization: Bearer KEY"');
  return key;
}

export const tokenOf = (request: Pick<Request, 'get'>) => request.get('ratrace-token');
