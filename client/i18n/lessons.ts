import type { LessonName } from '../ui/player/lessons.ts';
import { translated } from './language.ts';

export const lessonWords = translated(
  { lessons: 'Lessons', ownRoom: 'A lesson opens in a new room of your own.' },
  { lessons: '小课堂', ownRoom: '课程会在一个属于你的新房间里打开。' },
);

interface LessonText {
  title: string;
  /** On the lesson's card. */
  question: string;
  /** Asked before the search, with its `options`. */
  predict: string;
  options: string[];
  point: [string, string];
}

/** A test proves each point, and each figure in it, of the lesson's maze. */
export const lessonTexts = translated<Record<LessonName, LessonText>>(
  {
    classic: {
      title: 'The 6 × 6 classic',
      question: 'Why does a queue find the shortest path?',
      predict: 'BFS stops at its first way to the cheese. Could there be a shorter one?',
      options: ['There could', 'There could not'],
      point: [
        'A queue serves its oldest cell first, so BFS visits every nearer cell before any farther one.',
        'Its first way to the cheese is therefore a shortest: 10 steps.',
      ],
    },
    longWay: {
      title: 'DFS takes the long way',
      question: 'Why does a stack miss the shortest path?',
      predict: 'BFS will need 7 steps. How many will DFS’s path have?',
      options: ['7', '13', '21'],
      point: [
        'A stack serves its newest cell first, so DFS keeps going and takes the first path that works.',
        'It walks 21 steps where BFS needs 7.',
      ],
    },
    mud: {
      title: 'BFS wades through mud',
      question: 'Are the fewest steps always the cheapest?',
      predict: 'Mud costs 5 a cell. Next to Dijkstra’s path, what will BFS’s cost?',
      options: ['The same', 'A little more', 'Double'],
      point: [
        'BFS counts steps, not cost: its 8 steps through the mud cost 28.',
        'Dijkstra visits the cheapest cell first, and goes round for 14.',
      ],
    },
    fooled: {
      title: 'Greedy is fooled',
      question: 'Why not just head for the cheese?',
      predict: 'How many more steps will Greedy’s path have than A*’s?',
      options: ['2', '10', '20'],
      point: [
        'Greedy picks whatever looks nearest the cheese, and winds through 26 steps.',
        'A* also counts the way already walked, and finds the way round in 16.',
      ],
    },
    island: {
      title: 'Round an island',
      question: 'Does a hand on the wall always get you out?',
      predict: 'Where will a hand on the wall lead the rat?',
      options: ['To the start', 'To the cheese', 'To a dead end'],
      point: [
        'The rat’s wall touches no other, so following it only leads back to the start.',
        'The wall follower gives up, though the cheese is 10 steps away.',
      ],
    },
    noPath: {
      title: 'No path',
      question: 'How can a search be sure there is no way?',
      predict: 'What will make BFS stop?',
      options: ['A wall', 'An empty queue', 'Nothing'],
      point: [
        'BFS visits all 26 cells that the rat can reach, and then its queue is empty.',
        'Nothing is left to try, which proves that there is no path.',
      ],
    },
  },
  {
    classic: {
      title: '经典 6 × 6 迷宫',
      question: '为什么队列能找到最短路线？',
      predict: 'BFS 一找到奶酪就停。会不会还有更短的路线？',
      options: ['可能有', '不可能有'],
      point: [
        '队列先进先出，所以 BFS 总是先访问完近的格子，再访问远的。',
        '因此第一次到达奶酪时，走的就是最短路线：10 步。',
      ],
    },
    longWay: {
      title: 'DFS 绕了远路',
      question: '为什么栈会错过最短路线？',
      predict: 'BFS 要走 7 步。DFS 的路线会有多少步？',
      options: ['7', '13', '21'],
      point: ['栈后进先出，所以 DFS 一条路走到底，走通了就停。', '它走了 21 步，而 BFS 只要 7 步。'],
    },
    mud: {
      title: 'BFS 蹚过泥地',
      question: '步数最少，代价就一定最小吗？',
      predict: '泥地每格代价是 5。和 Dijkstra 比，BFS 的路线代价会怎样？',
      options: ['一样', '稍多一点', '翻倍'],
      point: [
        'BFS 只数步数，不看代价：8 步穿过泥地，代价是 28。',
        'Dijkstra 先访问代价最小的格子，绕开泥地，代价只有 14。',
      ],
    },
    fooled: {
      title: '贪心上当了',
      question: '一直朝着奶酪走不行吗？',
      predict: '贪心的路线会比 A* 多走几步？',
      options: ['2', '10', '20'],
      point: ['贪心只挑看起来离奶酪最近的格子，结果绕了 26 步。', 'A* 还会算上已经走过的路，从外圈走只要 16 步。'],
    },
    island: {
      title: '绕着孤岛打转',
      question: '扶着墙走，就一定能走出去吗？',
      predict: '扶着墙走，老鼠最后会到哪里？',
      options: ['回到起点', '找到奶酪', '走进死胡同'],
      point: ['老鼠扶的墙和别的墙都不相连，沿着它只会回到起点。', '沿墙走只好放弃，尽管奶酪只有 10 步远。'],
    },
    noPath: {
      title: '路线不存在',
      question: '搜索凭什么断定无路可走？',
      predict: 'BFS 会因为什么停下来？',
      options: ['撞到墙', '队列空了', '永远不停'],
      point: ['BFS 访问完老鼠能到达的全部 26 个格子，队列就空了。', '再没有格子可试，这就证明了路线不存在。'],
    },
  },
);
