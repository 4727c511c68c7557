import { translated } from './language.ts';

export const weChatWords = translated(
  {
    title: 'WeChat cannot download',
    copyInstead: 'Copy the content instead, and paste it into a chat, a note or a spreadsheet.',
    holdPicture: 'Press and hold the picture to save it.',
    picture: 'The picture to save',
    orBrowser: 'For a file, copy your link from Share, and open it in the phone’s own browser.',
    noPrint: 'WeChat cannot print. Copy your link from Share, and open it in the phone’s own browser.',
  },
  {
    title: '微信里无法下载',
    copyInstead: '可以复制内容，再粘贴到聊天、备忘录或表格里。',
    holdPicture: '长按图片即可保存。',
    picture: '要保存的图片',
    orBrowser: '如需文件，请在“分享”里复制你的链接，再用手机浏览器打开。',
    noPrint: '微信里无法打印。请在“分享”里复制你的链接，再用手机浏览器打开。',
  },
);
