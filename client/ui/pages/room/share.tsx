import { useState } from 'preact/hooks';
import { shareWords as t } from '../../../i18n/hosting.ts';
import { spacedCode } from '../../../i18n/language.ts';
import { type Links, type Room, type Sharing, sharing } from '../../../sdk/index.ts';
import { Notice, Segments, Switch } from '../../kit/controls.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { useReply } from '../../kit/use-reply.tsx';
import { here } from '../../opening/route.ts';
import { siteOf } from '../../room/join-site.ts';
import { SharedLink, useOrigin } from '../../room/shared-link.tsx';
import { useRoom } from '../../room/use-room.ts';

export function Share({ room }: { room: Room }) {
  const { reply, instead } = useReply(() => sharing(here));
  return <Dialog title={t.title}>{reply ? <Invitation room={room} {...reply} /> : instead}</Dialog>;
}

function Invitation({ room, ...where }: Sharing & { room: Room }) {
  const [code] = useRoom(room, () => [room.code, room.link]);
  const [origin, chooser] = useOrigin(where);
  const { reach } = where;
  const links = room.links(origin);
  const kinds = (['play', 'watch', 'host'] as const).filter((kind) => links[kind]);
  const [kind, setKind] = useState<keyof Links>(kinds[0]);
  const link = links[kind] as string;
  const codeHint = t.codeHint(siteOf(origin));
  return (
    <>
      {kinds.length > 1 && (
        <Segments
          label={t.kind}
          hideLabel
          value={kind}
          options={kinds.map((one) => [one, t.kinds[one]])}
          onChange={setKind}
        />
      )}
      {kind === 'host' ? <Notice>{t.grants.host}</Notice> : <p class="centred">{t.grants[kind]}</p>}
      <SharedLink link={link} />
      <Notice tone={reach === 'this-computer' ? 'info' : 'good'}>{t.reach[reach]}</Notice>
      {chooser}
      {room.me.role === 'host' ? (
        <Switch
          label={t.offerCode}
          hint={codeHint}
          checked={code !== null}
          onChange={(offered) => room.offerCode(offered)}
        />
      ) : (
        code && <p class="muted centred">{codeHint}</p>
      )}
      {code && <p class="share-code">{spacedCode(code)}</p>}
    </>
  );
}
