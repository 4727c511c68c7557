import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Route, routeAt } from '../../shared/routes.ts';
import { welcome } from '../i18n/welcome.ts';
import { address } from './browser/address.ts';
import { personId } from './browser/person.ts';
import { pageOf } from './browser/route.ts';
import { DailyPage } from './daily/on-demand.ts';
import { closeDialog, Overlays } from './kit/dialog.tsx';
import { DeadEnd } from './kit/message.tsx';
import { onDemand } from './kit/on-demand.tsx';
import { RoomPage } from './pages/room/room-page.tsx';
import { JoinPage } from './pages/welcome/join-code.tsx';

// Only a room's page is in the first script, since a whole class loads that at once.
const Welcome = onDemand(async () => (await import('./pages/welcome/welcome.tsx')).Welcome);
const ChallengePage = onDemand(async () => (await import('./challenge/page.tsx')).ChallengePage);

const pages: Record<Route['page'], (id: string, url: URL) => VNode> = {
  room: (id) => <RoomPage id={id} />,
  challenge: (id) => <ChallengePage id={id} />,
  daily: (day) => <DailyPage day={day} />,
  join: (_, { hash }) => (hash ? <JoinPage code={hash.slice(1)} /> : <Welcome />),
  welcome: () => <Welcome />,
};

export function App() {
  const url = address.value;
  const person = personId.value;
  // At once, or it would close a dialog that the new page opens.
  useLayoutEffect(() => closeDialog, [url, person]);
  return (
    <>
      <Page key={`${person} ${url.href}`} url={url} />
      <Overlays />
    </>
  );
}

function Page({ url }: { url: URL }) {
  const route = routeAt(pageOf(url));
  if (!route) return <DeadEnd title={welcome.lostTitle} cause={welcome.lost} />;
  return pages[route.page](route.id, url);
}
