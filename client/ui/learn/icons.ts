export const learnIcons = {
  first: 'M6 5v14M18 6l-8 6 8 6z',
  back: 'm15 5-7 7 7 7',
  play: 'M8 5.5v13L18.5 12zm2 4v5l4-2.5zm1 2.5h1',
  pause: 'M8 5v14M16 5v14',
  again: 'M4 5v5h5M4.6 10a8 8 0 1 1 .3 5',
  forward: 'm9 5 7 7-7 7',
  last: 'M18 5v14M6 6l8 6-8 6z',
  present: 'M3 4h18M5 4v10a1 1 0 0 0 1 1h12a1 1 0 0 0 1-1V4m-7 11v2m-4 4 4-4 4 4',
  ask: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.8.4-1.3 1-1.3 1.8m0 3v.1',
  checkPath: 'm4 7 2 2 3-4m-5 12 2 2 3-4m4-8h7m-7 10h7',
};
