/**
 * Many people double-click every button. The first click often changes the screen, and the second would then press
 * whatever took the button's place: Give up after Next round, or the next row's Remove. That click is dropped. So is a
 * second click on a button marked `data-once`. Other buttons, such as Undo, can be pressed as fast as one likes.
 */
export function guardDoubleClicks(): void {
  let first: { button: Element; box: DOMRect } | null = null;
  const guard = (event: MouseEvent) => {
    const { clientX: x, clientY: y, detail: count } = event;
    const button = (event.target as Element).closest('button, a');
    if (count < 2 || !first) {
      first = button && { button, box: button.getBoundingClientRect() };
      return;
    }
    // A phone counts a quick tap on the next button as a second click too.
    const { left, right, top, bottom } = first.box;
    if (x < left || x > right || y < top || y > bottom) return;
    if (button === first.button && !button.hasAttribute('data-once')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', guard, { capture: true });
}
