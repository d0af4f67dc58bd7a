// A double click, a double tap or a held Enter presses a button once. What is left of it must not reach whatever
// has taken the button's place either, such as a dialog that it opened, or the world.

export const DOUBLE_PRESS_MS = 400;
/** The system counts a mouse's clicks, at the pace that its user has set. */
const SLOW_DOUBLE_CLICK_MS = 700;
const DOUBLE_TAP_PIXELS = 24;
/** Tabs and switches, and what is marked as meant to be pressed again and again. */
const REPEATABLE = 'button[aria-pressed], button[aria-expanded], button[data-repeats], [data-repeats] button';

const mayRepeat = (target: EventTarget | null): boolean => target instanceof Element && !!target.closest(REPEATABLE);

/** Call before anything else listens to the mouse. */
export function filterRepeats(isPlaying: () => boolean): void {
  let last: { click: MouseEvent; control: Element; isStillFocused: boolean } | null = null;
  let isByTouch = false;

  function isRepeat({ target, timeStamp, detail, clientX, clientY }: MouseEvent): boolean {
    if (!last || (mayRepeat(last.control) && mayRepeat(target))) return false;
    const { click, control, isStillFocused } = last;
    const elapsedMs = timeStamp - click.timeStamp;
    if (detail > 1) return elapsedMs < SLOW_DOUBLE_CLICK_MS;
    // Not every phone counts taps, and a click by key or gamepad has no place.
    const isNear = Math.hypot(clientX - click.clientX, clientY - click.clientY) < DOUBLE_TAP_PIXELS;
    const isSameControl = isStillFocused && control.matches('button') && control.contains(target as Node);
    return elapsedMs < DOUBLE_PRESS_MS && (isSameControl || (isByTouch && detail > 0 && isNear));
  }

  function onMouse(event: MouseEvent): void {
    const target = event.target as Element;
    // A file button passes its click on to a hidden picker.
    if (event.button !== 0 || target.matches?.('input[type="file"]')) return;
    if (isRepeat(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click') {
      // Outside play, a click on the world or the map starts it.
      const control = target.closest?.(isPlaying() ? 'button' : 'button, canvas');
      last = control ? { click: event, control, isStillFocused: true } : null;
    }
  }

  function onMovedOn({ target }: Event): void {
    if (last && target !== last.control) last.isStillFocused = false;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const presses = event.key === 'Enter' || (event.key === ' ' && event.target instanceof HTMLButtonElement);
    if (event.repeat && presses) event.preventDefault();
  }

  addEventListener('pointerdown', ({ pointerType }) => (isByTouch = pointerType !== 'mouse'), true);
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, onMouse, true);
  for (const type of ['focusin', 'input']) addEventListener(type, onMovedOn, true);
  addEventListener('keydown', onKeyDown, true);
}
