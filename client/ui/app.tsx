import { useLayoutEffect } from 'preact/hooks';
import { welcome } from '../i18n/welcome.ts';
import { address } from './browser/address.ts';
import { DailyPage } from './daily/on-demand.ts';
import { closeDialog, Overlays } from './kit/dialog.tsx';
import { DeadEnd } from './kit/message.tsx';
import { onDemand } from './kit/on-demand.tsx';
import { pageOf, routeOf } from './opening/route.ts';
import { RoomPage } from './pages/room/room-page.tsx';
import { JoinPage } from './pages/welcome/join-code.tsx';

// Only a room's page is in the first script, since a whole class loads that at once.
const Welcome = onDemand(async () => (await import('./pages/welcome/welcome.tsx')).Welcome);
const ChallengePage = onDemand(async () => (await import('./challenge/page.tsx')).ChallengePage);

export function App() {
  const url = address.value;
  // At once, or it would close a dialog that the new page opens.
  useLayoutEffect(() => closeDialog, [url]);
  return (
    <>
      <Page key={url.href} url={url} />
      <Overlays />
    </>
  );
}

function Page({ url }: { url: URL }) {
  const { room, code } = routeOf(url);
  if (room) return <RoomPage id={room} />;
  if (code) return <JoinPage code={code} />;
  const page = pageOf(url);
  const challenge = /^\/c\/([\w-]+)\/?$/.exec(page);
  if (challenge) return <ChallengePage id={challenge[1]} />;
  const daily = /^\/daily(?:\/([\w-]*))?$/.exec(page);
  if (daily) return <DailyPage day={daily[1] ?? ''} />;
  if (/^\/(join\/?|index\.html)?$/.test(page)) return <Welcome />;
  return <DeadEnd title={welcome.lostTitle} cause={welcome.lost} />;
}
