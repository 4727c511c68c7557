// The games' sounds, which are made here from plain tones, and their one switch.
import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { raceWords as t } from '../../i18n/race.ts';
import { stored } from '../../storage.ts';
import { Button } from '../kit/controls.tsx';

/** Semitones above the A at 440 Hz, then when the note starts and how long it lasts, in seconds. */
type Note = [pitch: number, start: number, length: number];

const arpeggio = (pitches: number[], gap: number, start = 0): Note[] =>
  pitches.map((pitch, i) => [pitch, start + i * gap, 2 * gap]);
const chord = (pitches: number[], start: number, length: number): Note[] =>
  pitches.map((pitch) => [pitch, start, length]);

const cues = {
  count: chord([3], 0, 0.16),
  go: chord([3, 10, 15], 0, 0.5),
  hurry: arpeggio([12, 7], 0.05),
  right: [...arpeggio([3, 7, 10], 0.08), ...chord([15], 0.24, 0.5)],
  wrong: [...chord([-7], 0, 0.2), ...chord([-11], 0.18, 0.45)],
  podium: [...arpeggio([-2, 3, 7], 0.5), ...arpeggio([10, 7, 10], 0.13, 1.4), ...chord([3, 7, 10, 15], 1.8, 1.4)],
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof cues;

const LOUDNESS = 0.16;

/** Whether this screen is one that a class looks at. */
export const isProjector = signal(false);

// A room of thirty phones must not start beeping, so only the projector has sound at first.
const [onProjector, elsewhere] = [stored('projectorSound', true), stored('sound', false)];
const setting = computed(() => (isProjector.value ? onProjector : elsewhere));

let audio: AudioContext | undefined;

/** A browser lets a page make sound only once someone has touched it, and iOS only from within that touch. */
function wake(): void {
  if (!setting.value.value || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}
for (const type of ['click', 'keydown', 'touchend']) addEventListener(type, wake);

export function play(cue: Cue): void {
  wake();
  // Notes that were queued in silence would all sound at the next touch.
  if (!setting.value.value || audio?.state !== 'running') return;
  for (const [pitch, start, length] of cues[cue]) {
    const at = audio.currentTime + start;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.type = 'triangle';
    tone.frequency.value = 440 * 2 ** (pitch / 12);
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(LOUDNESS, at + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** Plays the cue, if there is one, when the component appears and again whenever `take` changes. */
export function useSound(cue: Cue | null, take?: unknown): void {
  useEffect(() => {
    if (cue) play(cue);
  }, [take]);
}

export function SoundSwitch({ labelled = false }) {
  const on = setting.value.value;
  const toggle = () => {
    setting.value.value = !on;
    play('count');
  };
  return (
    <Button kind="quiet" icon={on ? 'soundOn' : 'soundOff'} label={t.sound} aria-pressed={on} onClick={toggle}>
      {labelled && t.sound}
    </Button>
  );
}
