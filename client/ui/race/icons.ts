import { learnIcons } from '../learn/icons.ts';

const { play, pause, again, last: skip, present: projector } = learnIcons;

export const raceIcons = {
  play,
  pause,
  again,
  skip,
  projector,
  flame: 'M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5 0 2 1 2.5 2 2.5C9 9 10 5.5 12 3z',
  climb: 'M12 20V5m-6 6 6-6 6 6',
  star: 'm12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  stop: 'M8 6h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2z',
};
