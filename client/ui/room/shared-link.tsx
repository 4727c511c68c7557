import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shareWords as t } from '../../i18n/hosting.ts';
import type { Sharing } from '../../sdk/index.ts';
import { copyText } from '../kit/clipboard.ts';
import { Button, Select } from '../kit/controls.tsx';
import { icons } from '../kit/icons.ts';
import { Qr } from '../kit/qr.tsx';

/** A link to scan or to copy. */
export function SharedLink({ link }: { link: string }) {
  return (
    <>
      <div class="share-qr">
        <Qr text={link} label={t.qr} />
      </div>
      <div class="row">
        <input
          class="input"
          aria-label={t.link}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button kind="primary" icon={icons.copy} data-focus onClick={() => copyText(link)}>
          {t.copyLink}
        </Button>
      </div>
    </>
  );
}

/** The address to hand out and, if the server has several, the control that picks another. */
export function useOrigin({ origin: likeliest, others }: Sharing): [string, VNode | false] {
  const [origin, setOrigin] = useState(likeliest);
  const options = [likeliest, ...others].map((one) => [one, one] as const);
  return [
    origin,
    others.length > 0 && <Select label={t.address} value={origin} options={options} onChange={setOrigin} />,
  ];
}
