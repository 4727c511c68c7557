import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Room } from '../../sdk/index.ts';
import { quietMs } from '../kit/on-demand.tsx';

/**
 * The browser's own Print cannot wait for code, so the code for sheets is fetched once the link is quiet. A class's phones
 * seldom print and share a narrow link, so they do without: room.css prints the board as it is on screen.
 */
export function OwnPrint({ room }: { room: Room }) {
  const [code, setCode] = useState<{ PrintsMaze: ComponentType<{ room: Room }> }>();
  useEffect(() => {
    if (matchMedia('(pointer: coarse)').matches && room.me.role !== 'host') return;
    const timer = setTimeout(() => import('../files/sheets.tsx').then(setCode, () => {}), quietMs());
    return () => clearTimeout(timer);
  }, []);
  return code ? <code.PrintsMaze room={room} /> : null;
}
