import { newPupilCode, pupilToken } from '../../../shared/class/codes.ts';
import type { IssuedCode } from '../../../shared/class/protocol.ts';
import { RoomError } from '../../../shared/errors.ts';
import { limits } from '../../../shared/limits.ts';
import type { Room } from '../room.ts';
import { secretOf, unguessable } from '../secrets.ts';
import type { Settlers } from './settle.ts';

function issueCode({ id }: Room): IssuedCode {
  const code = newPupilCode(unguessable);
  return { code, secret: secretOf(id, pupilToken(code)) };
}

export const pupilSettlers = {
  addPupils({ type, pupils }, { room }) {
    if (pupils.length > limits.pupils) throw new RoomError('class-full');
    return { type, pupils: pupils.map((pupil) => ({ ...pupil, ...issueCode(room) })) };
  },

  replaceCode: (command, { room }) => ({ ...command, ...issueCode(room) }),
} satisfies Settlers;
