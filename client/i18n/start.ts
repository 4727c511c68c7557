// The welcome page's own words. Those that a room's page needs too are in welcome.ts.
import { translated } from './language.ts';

export const startWords = translated(
  {
    tagline: 'Draw a maze together, watch the path change as you draw, then race to predict it.',
    create: 'Start drawing',
    play: 'Play',
    playHint: 'Today’s puzzle',
    noSignUp: 'No sign-up. Friends join by link.',
    size: 'Choose the size',
    openFile: 'Open a file',
    haveCode: 'Have a join code?',
    codeHint: 'Code',
    join: 'Join',
    picture: 'A rat follows a path through a maze to the cheese',
  },
  {
    tagline: '一起画迷宫，看路线实时变化，再比一比谁猜得准。',
    create: '开始绘制',
    play: '玩一局',
    playHint: '每日一题',
    noSignUp: '无需注册，朋友点开链接就能加入。',
    size: '选择尺寸',
    openFile: '打开迷宫文件',
    haveCode: '有加入码？',
    codeHint: '加入码',
    join: '加入',
    picture: '一只老鼠沿着路线穿过迷宫，找到奶酪',
  },
);
