import { translated } from './language.ts';

export const knownRoomWords = translated(
  {
    yourRooms: 'Your rooms',
    forget: (room: string) => `Take ${room} off this list`,
    forgetTitle: 'Forget this room?',
    forgetHost: 'This browser holds its host link. Unless you have a copy, you will not be able to host it again.',
    forgetIt: 'Forget it',
  },
  {
    yourRooms: '我的房间',
    forget: (room) => `从列表中移除${room}`,
    forgetTitle: '从列表中移除这个房间？',
    forgetHost: '房主链接保存在这个浏览器里。如果没有另存一份，你将无法再管理这个房间。',
    forgetIt: '移除',
  },
);
