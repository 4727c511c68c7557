// What is printed on a sheet of mazes.
import { translated } from './language.ts';

export const sheetWords = translated(
  {
    name: 'Name',
    date: 'Date',
    task: 'Help the rat find the cheese.',
    cheapest: 'Find the cheapest way from the rat to the cheese.',
    anyGoal: 'Any cheese will do.',
    mud: 'A step costs 1, and a step into mud costs its number.',
    dots: 'Each dot is a step.',
    shades: 'A step costs 1. Mud costs 2 to 9: the darker, the dearer.',
    diagonals: 'A diagonal step costs √2 (about 1.41) times as much, and may not cut a wall’s corner.',
    freeDiagonals: 'A step may be diagonal, but may not cut a wall’s corner.',
    cost: 'Cost',
    answers: 'Answers',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  },
  {
    name: '姓名',
    date: '日期',
    task: '帮老鼠找到奶酪。',
    cheapest: '找出老鼠到奶酪代价最小的路线。',
    anyGoal: '到达任意一块奶酪即可。',
    mud: '每走一步代价为 1，走进泥地的代价是上面的数字。',
    dots: '每个小点是一步。',
    shades: '每走一步代价为 1。泥地的代价为 2 到 9，颜色越深代价越大。',
    diagonals: '可以斜着走，代价是直走的 √2（约 1.41）倍，但不能擦过墙角。',
    freeDiagonals: '可以斜着走，但不能擦过墙角。',
    cost: '代价',
    answers: '答案',
    page: (page, pages) => `第 ${page} 页，共 ${pages} 页`,
  },
);
