import './known-rooms.css';
import { challengeWords } from '../../../i18n/challenge.ts';
import { dateAndTime } from '../../../i18n/language.ts';
import { startWords as t } from '../../../i18n/start.ts';
import { pageLink } from '../../browser/address.ts';
import { begunChallenges } from '../../browser/memory.ts';
import { Icon } from '../../kit/controls.tsx';

export function BegunChallenges() {
  return (
    <section class="shelf known-rooms">
      <h2>{t.yourChallenges}</h2>
      <ul>
        {begunChallenges.value.map(({ id, key, title, time }) => (
          <li key={id} class="known-room tile row">
            <a class="grow" {...pageLink(`/c/${id}#${key}`)}>
              <span class="room-picture">
                <Icon name="flag" />
              </span>
              <strong class="clip">{title || challengeWords.untitled}</strong>
              <span class="muted clip">{dateAndTime(time)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
