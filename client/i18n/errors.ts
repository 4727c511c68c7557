import { RoomError, type RoomErrorCode, roomErrors } from '../../shared/errors.ts';
import { common } from './common.ts';
import { language, translated } from './language.ts';

export const refusals = translated<Record<RoomErrorCode, string>>(roomErrors, {
  'bad-link': '这不是房间的链接。',
  'bad-message': '服务器无法理解这条消息。',
  'old-client': '页面的版本与服务器不一致，请刷新页面。',
  'no-room': '找不到这个链接对应的房间。链接可能有误，或房间已被删除。',
  'wrong-key': '这个链接打不开房间。链接可能不完整，或房主已更换链接。',
  'wrong-code': '没有房间在使用这个加入码。',
  'room-closed': '房主已禁止新成员加入。',
  'room-full': '房间已满。',
  'room-deleted': '房主已删除这个房间。',
  removed: '你已被房主移出房间。',
  'links-replaced': '房主已更换房间的链接，请向房主索取新链接。',
  'not-allowed': '你的链接没有这项权限。',
  locked: '房主已锁定房间。',
  'maze-replaced': '这次修改送达之前，迷宫已被替换。',
  'maze-changed': '等待发送期间，别人修改了迷宫，所以没有执行。',
  'no-stroke': '这一笔已经无法撤销。',
  cancelled: '已取消。',
  'outside-maze': '这个格子在迷宫之外。',
  'maze-size': '房间放不下这个尺寸的迷宫。',
  'last-goal': '迷宫至少需要一个终点。',
  'too-many-goals': '迷宫的终点太多了。',
  'bad-file': '无法把这个文件读成迷宫。',
  'too-large': '上传的内容太大。',
  'no-person': '这个人不在房间里。',
  'name-taken': '房间里已经有人用这个名字了，请加个字或数字。',
  'name-blank': '名字不能为空。',
  'not-found': '找不到这个版本、比赛或地址。',
  'race-running': '比赛正在进行。',
  'no-race': '这场比赛已经结束。',
  'race-maze-too-large': '这个迷宫太大，不能用来比赛。',
  'race-no-path': '这个迷宫没有路线，不能用来比赛。',
  'race-too-short': '这个迷宫的路线太短，不能用来比赛。',
  'race-no-other-way': '这个迷宫没有别的路可绕，加一堵墙要么会把路堵死，要么毫无影响。',
  'not-seated': '你是这场比赛的主持人，不参加作答。',
  'round-not-open': '本轮还没有开始。',
  late: '答案送达之前，本轮已经结束。',
  'already-answered': '你已经提交过本轮的答案。',
  'path-illegal': '路线必须从起点出发，每次走一格，不能穿墙，也不能越过终点。',
  'path-unfinished': '路线还没有到达终点。',
  'walls-illegal': '新墙只能放在空地上，不能放在起点或终点上。',
  'too-many-walls': '墙的数量超过了本轮的上限。',
  'seals-maze': '这些墙会把路完全堵死。',
  'no-challenge': '找不到这个链接对应的挑战。链接可能不完整，或挑战已被删除。',
  'challenge-closed': '这个挑战已经截止。',
  'challenge-full': '这个挑战的人数已满。',
  'removed-from-challenge': '你已被移出这个挑战。',
  'too-many-challenges': '这个房间的挑战数量已达上限，请先删除旧的挑战。',
  'closes-too-soon': '截止时间已经过了。',
  'too-fast': '请求太频繁，请稍后再试。',
  'out-of-order': '有一条指令丢失，请重新连接后再发送。',
  'server-full': '服务器暂时放不下这么大的迷宫。',
  'storage-full': '服务器没有空间再建新房间了。',
  'newer-format': '这个房间已由更新的版本写入，请升级服务器。',
  unavailable: '服务器暂时无法处理，请重试。',
  unreachable: '连不上服务器。',
  closed: '服务器答复之前，你已离开房间。',
});

/** What to tell a person about any failure. */
export function explain(error: unknown): string {
  if (!(error instanceof RoomError)) return common.broken;
  // The detail is in English only.
  return language.value === 'en' ? error.message : refusals[error.code];
}
