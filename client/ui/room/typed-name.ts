import { RoomError } from '../../../shared/errors.ts';
import { isBlank } from '../../../shared/room/names.ts';

/** A form's field `name`. It throws if that is blank, so that the form says why in the page's language. */
export function typedName({ name }: Record<string, string>): string {
  if (isBlank(name)) throw new RoomError('name-blank');
  return name;
}
