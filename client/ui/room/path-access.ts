import type { Room } from '../../sdk/index.ts';

/** The path is hidden, and this person cannot switch it on. The page then must not work it out for them either. */
export const isPathWithheld = (room: Room): boolean => !room.settings.showPath && room.whyNot('configure') !== null;
