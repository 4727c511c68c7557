// A racer's lane says how far along they are in a round. It is a digit from 0 to `STAGES`, or one of these two.
export const ANSWERED = '+';
export const AWAY = '-';
export const STAGES = 4;
export const MOST_LANES = 60;
