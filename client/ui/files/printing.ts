// What Print gives in place of the page.
import './sheets.css';
import { type ComponentChild, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { weChatWords } from '../../i18n/wechat.ts';
import { isInWeChat } from '../kit/download.tsx';
import { toast } from '../kit/toasts.tsx';

/** The last of these is printed. */
const offered: { current(): ComponentChild }[] = [];
const holder = Object.assign(document.createElement('div'), { className: 'sheets' });

function show(sheets?: ComponentChild): void {
  render(sheets, document.body.appendChild(holder));
  document.documentElement.classList.toggle('has-sheets', sheets !== undefined);
}

const layOut = () => show(offered[offered.length - 1]?.current());
addEventListener('beforeprint', layOut);

export function printNow(): void {
  if (isInWeChat) toast(weChatWords.noPrint, 'bad');
  else {
    layOut();
    print();
  }
}

/**
 * While the caller is shown, printing gives these sheets. A `fallback` yields to any others. The sheets stay after
 * printing, since a phone says that it is over while it still reads the page.
 */
export function usePrints(sheets: () => ComponentChild, fallback = false): void {
  const offer = useRef(sheets);
  offer.current = sheets;
  useLayoutEffect(() => {
    offered.splice(fallback ? 0 : offered.length, 0, offer);
    return () => {
      offered.splice(offered.indexOf(offer), 1);
      show();
    };
  }, []);
}
