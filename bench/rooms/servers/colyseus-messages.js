// Message types are numbers, which take fewer bytes than names.
export const EDIT = 0;
export const CURSOR = 1;
