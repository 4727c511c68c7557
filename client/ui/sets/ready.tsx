// The sets that come with Rat Race. Each is a set's file, whose titles are given in the page's language.
import { readSet } from '../../../shared/set/file.ts';
import { readySets, setWords as t } from '../../i18n/set.ts';
import type { Room } from '../../sdk/index.ts';
import { Button } from '../kit/controls.tsx';
import { closeDialog, Dialog } from '../kit/dialog.tsx';
import { Form } from '../kit/form.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { addAll } from './adding.ts';
import costs from './ready/costs.json?raw';
import detours from './ready/detours.json?raw';
import searches from './ready/searches.json?raw';

const files = { searches, costs, detours };

export function ReadySets({ room }: { room: Room }) {
  return (
    <Dialog title={t.ready}>
      {(Object.keys(files) as (keyof typeof files)[]).map((name) => {
        const { title, point, titles } = readySets[name];
        const items = readSet(files[name]).map((item, i) => ({ ...item, title: titles[i] }));
        return (
          <Form key={name} class="stack tight" onSubmit={() => addAll(room, items).then(closeDialog)}>
            <div class="ready-set row">
              <Thumbnail maze={items[0].maze} />
              <p class="grow">
                <strong>{title}</strong>
                <span class="muted">{point}</span>
              </p>
              <Button type="submit" aria-label={`${t.addSome(items.length)}: ${title}`}>
                {t.addSome(items.length)}
              </Button>
            </div>
          </Form>
        );
      })}
    </Dialog>
  );
}
