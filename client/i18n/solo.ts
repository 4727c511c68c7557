import { translated } from './language.ts';

export const soloWords = translated(
  {
    giveUp: 'Give up and show the answer',
    giveUpUnseen: 'Give up this round',
    giveUpTitle: 'Give up this puzzle?',
    giveUpNote: 'Your answer is handed in as it stands, and you cannot change it afterwards.',
    giveUpNow: 'Give up',
    timeUp: 'Time is up. Waiting for the result…',
    handedIn: 'Your answer is in',
    notFinished: 'Not finished',
    satOut: 'You drew this maze',
    satOutNote: 'You sit this round out, and it earns you your average of the other rounds.',
  },
  {
    giveUp: '放弃，看答案',
    giveUpUnseen: '放弃这一轮',
    giveUpTitle: '要放弃这道题吗？',
    giveUpNote: '你的答案会按现在的样子提交，之后不能再修改。',
    giveUpNow: '放弃',
    timeUp: '时间到，正在等待结果…',
    handedIn: '答案已提交',
    notFinished: '没有完成',
    satOut: '这是你画的迷宫',
    satOutNote: '这一轮你不用作答，按你其他各轮的平均分计分。',
  },
);
