import { stored } from '../../storage.ts';

/** The room and version of the last rescued strokes that were shown in History. */
export const seenRescue = stored('seenRescue', '');
