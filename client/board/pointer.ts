import type { Board } from './board.ts';
import type { Gesture, Press } from './tool.ts';

/** A first finger waits this long, or until it moves this far, in case it is half of a pinch. */
const PINCH_WAIT_MS = 120;
const PINCH_WAIT_PIXELS = 10;

/** For this long after a pen was near, a touch is most likely its owner's palm, and does not use the tool. */
const PALM_MS = 3000;

/** A gesture that changes things as it goes can take them back, when its touch turns out to have been a palm. */
export interface RevocableGesture extends Gesture {
  revoke?(): void;
}

type Place = [x: number, y: number];

/** Mouse, pen and touch: one pointer uses the tool or pans, two pinch, and the wheel zooms. A pen outranks touch. */
export function listenToPointers(board: Board): void {
  const { canvas, camera } = board;
  const down = new Map<number, Place>();
  let waiting: { press: Press; place: Place; timer: number } | undefined;

  let pen: number | undefined;
  let penSeenAt = -Infinity;

  const placeOf = ({ clientX, clientY }: MouseEvent): Place => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const stopWaiting = (thenPress: boolean) => {
    if (!waiting) return;
    const { press, timer } = waiting;
    clearTimeout(timer);
    waiting = undefined;
    if (thenPress) board.gesture = board.state.tool?.press(press);
    board.redraw();
  };

  const revoke = () => (board.gesture as RevocableGesture | undefined)?.revoke?.();

  canvas.addEventListener('pointerdown', (event) => {
    const isTouch = event.pointerType === 'touch';
    if (isTouch && pen !== undefined) return;
    if (event.pointerType === 'pen') {
      // Whatever is down already is the palm. Once forgotten, it is ignored until it lifts.
      if (down.size > 0) revoke();
      down.clear();
      pen = event.pointerId;
    }
    const place = placeOf(event);
    down.set(event.pointerId, place);
    canvas.setPointerCapture(event.pointerId);
    stopWaiting(false);
    board.release('cancel');
    const point = camera.pointAt(...place);
    if (down.size > 1 || event.button === 1 || !camera.covers(point)) return;
    if (isTouch && event.timeStamp - penSeenAt < PALM_MS) return;
    const press = board.pressAt(point, { secondary: event.button === 2 || event.button === 5 });
    board.point(press.cell, false);
    waiting = { press, place, timer: window.setTimeout(stopWaiting, PINCH_WAIT_MS, true) };
    if (!isTouch) stopWaiting(true);
  });

  canvas.addEventListener('pointermove', (event) => {
    const place = placeOf(event);
    const before = down.get(event.pointerId);
    if (event.pointerType === 'pen') penSeenAt = event.timeStamp;
    if (!before && event.pointerType === 'touch') return;
    if (before) down.set(event.pointerId, place);
    if (waiting && distance(place, waiting.place) < PINCH_WAIT_PIXELS) return;
    stopWaiting(true);
    const other = before && [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (before && other) return pinch(board, before, place, other);
    if (before && !board.gesture) return board.pan(place[0] - before[0], place[1] - before[1]);
    // A mouse that is nudged must not take over what the keyboard is holding.
    if (!before && board.gesture) return;

    const press = board.pressAt(camera.pointAt(...place));
    const inside = camera.covers(press.point);
    board.point(before || inside ? press.cell : null, false);
    if (!before) {
      canvas.style.cursor = (inside && board.state.tool?.cursor?.(press)) || (camera.fitted ? '' : 'grab');
      return;
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) {
      const point = camera.pointAt(...placeOf(sample));
      board.gesture?.move?.(camera.cellAt(point), point);
    }
    board.redraw();
  });

  const lift = (how: 'end' | 'cancel') => (event: PointerEvent) => {
    if (!down.delete(event.pointerId)) return;
    if (event.pointerId === pen) [pen, penSeenAt] = [undefined, event.timeStamp];
    // The system cancels a touch that it takes for a palm.
    if (event.type === 'pointercancel' && event.pointerType === 'touch') revoke();
    stopWaiting(how === 'end');
    board.release(how);
  };
  canvas.addEventListener('pointerup', lift('end'));
  canvas.addEventListener('pointercancel', lift('cancel'));
  canvas.addEventListener('lostpointercapture', lift('cancel'));
  canvas.addEventListener('pointerleave', () => board.byKeyboard || pen !== undefined || board.point(null, false));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Otherwise a quick stroke counts as a fling, and the browser swallows the next tap, on a tool, to stop it.
  canvas.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });

  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      const [right, downward] = [event.deltaX * unit, event.deltaY * unit];
      if (event.altKey) board.pan(-right, -downward);
      else if (event.shiftKey || Math.abs(right) > Math.abs(downward)) board.pan(-(right || downward), 0);
      else {
        // A trackpad's pinch comes as a wheel with Control held, in far smaller steps than a mouse's notch.
        const step = Math.max(-0.4, Math.min(0.4, downward * (event.ctrlKey ? 0.01 : 0.002)));
        board.zoom(Math.exp(-step), ...placeOf(event));
      }
    },
    { passive: false },
  );
}

const distance = (a: Place, b: Place) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** One finger has moved. The maze stays under both. */
function pinch(board: Board, from: Place, to: Place, other: Place): void {
  const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
  board.zoom(factor, (from[0] + other[0]) / 2, (from[1] + other[1]) / 2);
  board.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
}
