import { translated } from './language.ts';

export const soloWords = translated(
  { giveUp: 'Give up and show the answer', handedIn: 'Your answer is in' },
  { giveUp: '放弃，看答案', handedIn: '答案已提交' },
);
