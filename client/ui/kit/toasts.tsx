import { signal } from '@preact/signals';

const SHOWN_MS = 5000;
/** One with an action stays long enough to decide. */
const OFFERED_MS = 15_000;

export interface ToastAction {
  label: string;
  run(): void;
}

const shown = signal<{ text: string; tone: 'info' | 'bad'; action?: ToastAction } | null>(null);
let timer = 0;

/** Says something briefly. A new toast takes the place of the last, so a refused stroke gives one and not fifty. */
export function toast(text: string, tone: 'info' | 'bad' = 'info', action?: ToastAction): void {
  shown.value = { text, tone, action };
  clearTimeout(timer);
  timer = window.setTimeout(dismissToast, action ? OFFERED_MS : SHOWN_MS);
}

/** Takes the toast away if it offers this action, and leaves any other. */
export function withdraw(action: ToastAction | undefined): void {
  if (action && shown.peek()?.action === action) dismissToast();
}

export function dismissToast(): void {
  shown.value = null;
}

export function Toasts() {
  const { text, tone, action } = shown.value ?? {};
  const act = () => {
    dismissToast();
    action?.run();
  };
  return (
    <div class="toasts" role="status">
      {text && (
        <p class={`toast ${tone}`}>
          {text}
          {action && (
            <button type="button" onClick={act}>
              {action.label}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
