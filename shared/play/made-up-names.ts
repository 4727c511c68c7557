// The names that people get until they type one.
import { below, type Random } from '../random.ts';

const lists = {
  en: {
    first: 'Brave Clever Curious Daring Jolly Lucky Nimble Plucky Quick Quiet Sunny Witty',
    between: ' ',
    last: 'Brie Cheddar Edam Feta Gouda Halloumi Mozzarella Paneer Ricotta Stilton Gruyère Colby',
  },
  'zh-Hans': {
    first: '勇敢 聪明 好奇 大胆 快乐 幸运 灵巧 机智 飞快 安静 阳光 淡定',
    between: '的',
    last: '奶酪 汤圆 花生 瓜子 饼干 布丁 年糕 豆包 玉米 栗子 芝麻 麻薯',
  },
};

export function madeUpName(language: keyof typeof lists, random: Random): string {
  const { first, between, last } = lists[language];
  const any = (words: string[]) => words[below(random, words.length)];
  return any(first.split(' ')) + between + any(last.split(' '));
}

const anyOf = (words: string) => `(${words.replace(/ /g, '|')})`;
const patterns = Object.values(lists).map(({ first, between, last }) => anyOf(first) + between + anyOf(last));
/** The server calls someone who gives no name `Rat 3`, and adds a number to a name that is taken. */
const MADE_UP = new RegExp(`^(${patterns.join('|')}|Rat \\d+)( \\d+)?$`);

export const isMadeUp = (name: string): boolean => MADE_UP.test(name);
