// Moves the focus by direction, for the arrow keys and a gamepad alike.
import type { MenuCommand } from '../../client/shell';

const FOCUSABLE = 'button:not(:disabled, [tabindex="-1"]), input, select, [tabindex="0"]';
const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const ARROWS: Record<string, MenuCommand | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
/** Something a little to the side counts as this many times as far as something straight ahead. */
const SIDEWAYS_PENALTY = 4;

/** A control that has a use for a command cancels this event. */
export const MENU_COMMAND_EVENT = 'menucommand';

function topLayer(): Element {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
}

function controlsIn(layer: Element): HTMLElement[] {
  return [...layer.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((element) => element.getClientRects().length > 0);
}

/** A control that is moved or removed loses the focus. This gives it back, or to the one now in its place. */
export function keepFocusIn(layer: HTMLElement): MutationObserver {
  let control: HTMLElement | undefined;
  let place = 0;
  layer.addEventListener('focusin', ({ target }) => {
    const controls = controlsIn(layer);
    place = controls.indexOf(target as HTMLElement);
    control = controls[place];
  });
  const observer = new MutationObserver(() => {
    if (!control || document.activeElement !== document.body) return;
    const controls = controlsIn(layer);
    (control.isConnected ? control : (controls[place] ?? controls.at(-1)))?.focus();
  });
  observer.observe(layer, { childList: true, subtree: true });
  return observer;
}

/** A menu that appeared under a dialog could not take the focus then. */
export function recoverFocus(): void {
  queueMicrotask(() => {
    if (document.activeElement === document.body)
      controlsIn(topLayer())
        .find((element) => element.autofocus)
        ?.focus();
  });
}

function moveFocus(from: Element, [x, y]: number[], candidates: HTMLElement[]): void {
  const here = from.getBoundingClientRect();
  const cost = (element: HTMLElement): number => {
    const there = element.getBoundingClientRect();
    const ahead =
      x > 0
        ? there.left - here.right
        : x < 0
          ? here.left - there.right
          : y > 0
            ? there.top - here.bottom
            : here.top - there.bottom;
    const aside = x
      ? Math.max(there.top - here.bottom, here.top - there.bottom, 0)
      : Math.max(there.left - here.right, here.left - there.right, 0);
    // What is scrolled out of sight in this list comes before what is fixed beside the list.
    const leavesList = from.closest('.scrolls') !== element.closest('.scrolls');
    const misalignment = Math.abs(x ? there.top - here.top : there.left - here.left) / 100;
    return ahead < -2 || (x && aside > 0)
      ? Infinity
      : ahead + aside * SIDEWAYS_PENALTY + misalignment + (leavesList ? 500 : 0);
  };
  const costs = candidates.map(cost);
  const least = Math.min(...costs);
  if (least < Infinity) candidates[costs.indexOf(least)].focus();
}

/** Returns whether the control took the step. */
function stepValue(control: Element, step: number): boolean {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function runMenuCommand(command: MenuCommand): void {
  const layer = topLayer();
  const candidates = controlsIn(layer);
  const focused = candidates.find((element) => element === document.activeElement);
  const event = new CustomEvent(MENU_COMMAND_EVENT, { detail: command, bubbles: true, cancelable: true });
  if (!(focused ?? layer).dispatchEvent(event) || command === 'back') return;
  if (!focused) return (candidates.find((element) => element.autofocus) ?? candidates[0])?.focus();
  if (command === 'accept')
    return void (focused instanceof HTMLSelectElement ? stepValue(focused, 1) : focused.click());
  const [x] = DIRECTIONS[command];
  if (x === 0 || !stepValue(focused, x)) moveFocus(focused, DIRECTIONS[command], candidates);
}

/** For `keydown` while no world is being played. */
export function navigateByKey(event: KeyboardEvent): void {
  const command = event.key === 'Escape' ? 'back' : ARROWS[event.key];
  const { target } = event;
  const movesCaret =
    target instanceof HTMLInputElement && target.selectionStart !== null && (command === 'left' || command === 'right');
  if (!command || movesCaret || event.defaultPrevented || event.isComposing || (event.repeat && command === 'back'))
    return;
  event.preventDefault();
  runMenuCommand(command);
}
