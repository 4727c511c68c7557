import './workspace.css';
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../../i18n/common.ts';
import { roomWords } from '../../i18n/room.ts';
import { Button } from './controls.tsx';
import { icons } from './icons.ts';
import { useShortcuts } from './shortcuts.ts';

interface WorkspaceProps {
  /** The controls that are always at hand: at the top left of a desktop, and under the thumb on a phone. */
  dock: ComponentChildren;
  /** The rest: under the dock on a desktop, and behind More on a phone. */
  panel?: ComponentChildren;
  /** What More says, if something else is clearer. */
  more?: string;
  /** The stage: a column, in which a board takes the spare height. */
  children: ComponentChildren;
}

/** On a phone, the panel is unfolded over most of the stage. */
const unfolded = signal(false);

/** For a control in the panel whose result is on the stage. */
export function foldPanel(): void {
  unfolded.value = false;
}

/** The layout of a mode: controls beside a stage. */
export function Workspace({ dock, panel, more = common.more, children }: WorkspaceProps) {
  const open = unfolded.value;
  useLayoutEffect(() => foldPanel, []);
  const toggle = () => {
    unfolded.value = !open;
  };
  const stage = useRef<HTMLDivElement>(null);
  const focusBoard = () => stage.current?.querySelector('canvas')?.focus();
  useShortcuts({ m: focusBoard });
  return (
    <div class="workspace">
      <Button class="skip" aria-keyshortcuts="m" onClick={focusBoard}>
        {roomWords.toMaze}
      </Button>
      <section class={`controls ${open ? 'open' : ''}`} aria-label={roomWords.controls}>
        <div class="dock stack tight">{dock}</div>
        {panel && (
          <>
            <Button kind="quiet" class="fold" icon={icons.down} aria-expanded={open} onClick={toggle}>
              {more}
            </Button>
            <div class="panel stack">{panel}</div>
          </>
        )}
      </section>
      <div ref={stage} class="stage">
        {children}
      </div>
    </div>
  );
}
