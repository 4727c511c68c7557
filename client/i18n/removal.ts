// Removing a person from a room, and letting them back in.
import { counted, number, translated } from './language.ts';

export const removalWords = translated(
  {
    losesPoints: (points: number) => `Their ${counted(points, 'point')} leave this race’s scores.`,
    canUndo: 'You can let them back in under People.',
    removed: 'Removed',
    letBack: 'Let back in',
    letBackName: (name: string) => `Let back in: ${name}`,
    isBack: (name: string) => `${name} can come back now, by pressing Try again.`,
    needsLink: 'Will need the new code or link',
    isBackByNewLink: (name: string) => `You replaced the links, so ${name} needs the new code or link to come back.`,
  },
  {
    losesPoints: (points) => `对方的 ${number(points)} 分会从本场成绩中去掉。`,
    canUndo: '之后可以在“成员”里恢复。',
    removed: '已移出',
    letBack: '恢复',
    letBackName: (name) => `恢复${name}`,
    isBack: (name) => `${name}点“重试”就能回来。`,
    needsLink: '需要新的加入码或链接',
    isBackByNewLink: (name) => `链接已更换，${name}需要新的加入码或链接才能回来。`,
  },
);
