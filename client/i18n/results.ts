import { translated } from './language.ts';

export const scoreWords = translated(
  {
    scores: 'Scores',
    rank: 'Rank',
    name: 'Name',
    played: 'Played',
    right: 'Right answers',
    points: 'Points',
    ownMaze: 'Sat out, as one of the maze’s authors. The points are the average of the other rounds.',
    save: 'Save scores (CSV)',
    race: 'Race',
    joinedLate: 'You joined after this round, so it has no mark for you.',
    onlyYours: 'These are your own scores. Only the host sees everyone’s.',
    noneYours: 'No scores here are marked as yours. Only the host sees everyone’s.',
  },
  {
    scores: '成绩',
    rank: '名次',
    name: '名字',
    played: '已做',
    right: '答对',
    points: '总分',
    ownMaze: '这一轮是自己画的迷宫，没有作答，按其他各轮的平均分计分。',
    save: '保存成绩（CSV）',
    race: '比赛',
    joinedLate: '你是在这一轮结束后加入的，这一轮不计你的成绩。',
    onlyYours: '这是你自己的成绩。只有房主能看到所有人的成绩。',
    noneYours: '这里没有记在你名下的成绩。只有房主能看到所有人的成绩。',
  },
);
