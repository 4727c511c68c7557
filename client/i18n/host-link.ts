// Apart from the rest in hosting.ts, which the first screen does not load.
import { translated } from './language.ts';

export const hostLinkTitle = translated({ save: 'Save host link' }, { save: '保存房主链接' });
