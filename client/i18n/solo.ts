import { translated } from './language.ts';

export const soloWords = translated(
  {
    giveUp: 'Give up and show the answer',
    giveUpUnseen: 'Give up this round',
    handedIn: 'Your answer is in',
    notFinished: 'Not finished',
  },
  { giveUp: '放弃，看答案', giveUpUnseen: '放弃这一轮', handedIn: '答案已提交', notFinished: '没有完成' },
);
