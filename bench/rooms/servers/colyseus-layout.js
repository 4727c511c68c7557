// Message types are numbers, which take fewer bytes than names.
export const EDIT = 0;
export const CURSOR = 1;

/** A cell's block, and its index there. Colyseus copies a whole array on each change, so a large maze has one a row. */
export const placeOf = (row, col, side) => (side <= 64 ? [0, row * side + col] : [row, col]);
