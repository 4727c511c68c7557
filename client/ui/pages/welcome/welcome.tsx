import './welcome.css';
import { useEffect, useState } from 'preact/hooks';
import type { Maze } from '../../../../shared/maze/maze.ts';
import { ratUrl } from '../../../board/markers.ts';
import { common } from '../../../i18n/common.ts';
import { language } from '../../../i18n/language.ts';
import { startWords as t } from '../../../i18n/start.ts';
import { pageLink } from '../../browser/address.ts';
import { knownRooms } from '../../browser/memory.ts';
import { openNewRoom } from '../../browser/new-room.ts';
import { DailyPage } from '../../daily/on-demand.ts';
import { FileDrop, openImport } from '../../files/file-drop.tsx';
import { Button, Icon } from '../../kit/controls.tsx';
import { Form, SizeFields, sizeFrom } from '../../kit/form.tsx';
import { LanguageSwitch } from '../../kit/language-switch.tsx';
import { onDemand } from '../../kit/on-demand.tsx';
import { useTitle } from '../../kit/title.ts';
import { Hero } from './hero.tsx';
import { JoinCodeForm } from './join-code-form.tsx';

const LessonShelf = onDemand(async () => (await import('../../learn/lesson-cards.tsx')).LessonShelf);
const KnownRooms = onDemand(async () => (await import('./known-rooms.tsx')).KnownRooms);

export function Welcome() {
  useTitle();
  useEffect(DailyPage.prefetch, []);
  const returning = knownRooms.value.length > 0;
  const [sizing, setSizing] = useState(false);
  const importing = { load: (maze: Maze) => openNewRoom({ maze }) };
  return (
    <main class={`welcome stack ${returning ? 'returning' : ''}`}>
      <LanguageSwitch class="corner" />
      <div class="opening">
        <div class="pitch stack">
          <h1 class="row">
            <img src={ratUrl} alt="" />
            {common.title}
          </h1>
          <p class="tagline">{t.tagline}</p>
          <Form class="create stack tight" onSubmit={(fields) => openNewRoom(sizing ? sizeFrom(fields) : {})}>
            {sizing && <SizeFields rows={10} cols={10} />}
            <div class="row ways-in">
              <Button type="submit" kind="primary" class="large">
                {t.create}
                <Icon name="right" />
              </Button>
              <a class="button large" title={t.playHint} {...pageLink('/daily')}>
                <Icon name="flag" />
                {t.play}
              </a>
            </div>
            <div class="row other-ways">
              <Button kind="quiet" icon="sliders" aria-expanded={sizing} onClick={() => setSizing(!sizing)}>
                {t.size}
              </Button>
              <Button kind="quiet" icon="upload" onClick={() => openImport(importing)}>
                {t.openFile}
              </Button>
            </div>
          </Form>
          <JoinCodeForm />
        </div>
        <figure>
          <Hero key={language.value} />
          <figcaption class="muted">{t.noSignUp}</figcaption>
        </figure>
      </div>
      {returning && <KnownRooms />}
      <LessonShelf />
      <FileDrop {...importing} />
    </main>
  );
}
