// What someone other than the host is told of a race's results.
import { translated } from './language.ts';

export const resultWords = translated(
  {
    race: 'Race',
    onlyYours: 'These are your own scores. Only the host sees everyone’s.',
    noneYours: 'No scores here are marked as yours. Only the host sees everyone’s.',
  },
  {
    race: '比赛',
    onlyYours: '这是你自己的成绩。只有房主能看到所有人的成绩。',
    noneYours: '这里没有记在你名下的成绩。只有房主能看到所有人的成绩。',
  },
);
