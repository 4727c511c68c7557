import './welcome.css';
import { useEffect, useState } from 'preact/hooks';
import type { Maze } from '../../../../shared/maze/maze.ts';
import { ratUrl } from '../../../board/markers.ts';
import { common } from '../../../i18n/common.ts';
import { language } from '../../../i18n/language.ts';
import { roomWords } from '../../../i18n/room.ts';
import { startWords as t } from '../../../i18n/start.ts';
import { pageLink } from '../../browser/address.ts';
import { begunChallenges, knownRooms } from '../../browser/memory.ts';
import { openNewRoom } from '../../browser/new-room.ts';
import { myName } from '../../browser/person.ts';
import { isSomeone, otherPeople } from '../../browser/switching.ts';
import { DailyPage } from '../../daily/on-demand.ts';
import { FileDrop, openImport } from '../../files/file-drop.tsx';
import { Button, Icon } from '../../kit/controls.tsx';
import { Form, SizeFields, sizeFrom } from '../../kit/form.tsx';
import { LanguageSwitch } from '../../kit/language-switch.tsx';
import { onDemand } from '../../kit/on-demand.tsx';
import { useTitle } from '../../kit/title.ts';
import { askWho } from '../../room/not-you.tsx';
import { Hero } from './hero.tsx';
import { JoinCodeForm } from './join-code-form.tsx';

const LessonShelf = onDemand(async () => (await import('../../learn/lesson-cards.tsx')).LessonShelf);
const BegunChallenges = onDemand(async () => (await import('./begun-challenges.tsx')).BegunChallenges);
const KnownRooms = onDemand(async () => (await import('./known-rooms.tsx')).KnownRooms);

/** Someone who has no name yet is offered the people whom this browser knows. */
function Whose() {
  const name = myName.value;
  return (
    <p class="whose not-you row">
      <strong class="clip" translate={false}>
        {name}
      </strong>
      <Button kind="quiet" class="reminder" onClick={() => askWho(name)}>
        {name ? roomWords.notYou : t.beenHere}
      </Button>
    </p>
  );
}

export function Welcome() {
  useTitle();
  useEffect(DailyPage.prefetch, []);
  const returning = knownRooms.value.length + begunChallenges.value.length > 0;
  const isShared = otherPeople.value.length > 0;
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
          {(isSomeone() || isShared) && <Whose />}
        </div>
        <figure>
          <Hero key={language.value} />
          <figcaption class="muted">{t.noSignUp}</figcaption>
        </figure>
      </div>
      {begunChallenges.value.length > 0 && <BegunChallenges />}
      {knownRooms.value.length > 0 && <KnownRooms />}
      <LessonShelf />
      <FileDrop {...importing} />
    </main>
  );
}
