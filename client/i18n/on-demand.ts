import { translated } from './language.ts';

export const reloadWords = translated(
  { needed: 'This part loads only after the page is reloaded, which empties Undo.', reload: 'Reload the page' },
  { needed: '这部分要刷新页面后才能加载，刷新会清空撤销记录。', reload: '刷新页面' },
);
