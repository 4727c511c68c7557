import { translated } from './language.ts';

export const reloadWords = translated(
  {
    failed: 'Not loaded',
    mayHelp: 'This part still does not load. Reloading the page may help. Your work is kept, but not Undo.',
    reload: 'Reload the page',
  },
  {
    failed: '没有加载出来',
    mayHelp: '这部分仍然无法加载，可以试试刷新页面。内容会保留，但撤销记录会清空。',
    reload: '刷新页面',
  },
);
