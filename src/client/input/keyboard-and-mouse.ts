import type { Action } from './bindings';
import { SpikeFilter } from './spike-filter';
import type { Switchboard } from './switchboard';

const DEGREES_PER_PIXEL = 0.12;
/** A wheel's notch is more than this on every system. A touchpad sends many small steps, which add up to it. */
const WHEEL_PIXELS_PER_NOTCH = 40;

/** Keys that mean the same whatever the bindings, by the letter that they type: that is how people know them. */
function conventionalAction({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Action | undefined {
  if (key === 'Escape') return 'pause';
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key.toLowerCase() === 'y' ? 'redo' : undefined;
}

export function listenToKeyboardAndMouse(board: Switchboard, signal?: AbortSignal): void {
  const spikes = new SpikeFilter();
  let wheelPixels = 0;
  let wasTaken = false;
  // Ahead of the menus, so that a key which opens one is not also typed into it.
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true, passive: false, signal });
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  // On iOS this is undefined, and not null.
  const hasMouse = (): boolean => board.isPlaying && Boolean(document.pointerLockElement);

  listen('keydown', (event) => {
    if (event.code && !event.repeat && board.offer(event.code)) return swallow(event);
    // In a menu, only the function keys are still the game's: F5 must not reload the page there either.
    if (!board.isPlaying && !/^F\d+$/.test(event.code)) return;
    // On many layouts the slash is not where `Slash` is.
    const slash = event.key === '/' ? board.actionFor('Slash') : undefined;
    const action = conventionalAction(event) ?? slash ?? board.actionFor(event.code);
    if (!action || !board.game) return;
    event.preventDefault();
    // A key that is still down from a menu must not act here.
    if (!event.repeat) board.press(event.code, event.timeStamp, action);
  });
  listen('keyup', (event) => {
    board.release(event.code, event.timeStamp);
    // A Mac sends no key-up for what was pressed under Command.
    if (event.key === 'Meta') board.releaseAll(event.timeStamp);
  });

  listen('mousedown', (event) => {
    wasTaken = board.offer(`Mouse${event.button}`);
    if (wasTaken) swallow(event);
    else if (hasMouse() && board.press(`Mouse${event.button}`, event.timeStamp)) event.preventDefault();
  });
  // Or the press that was just bound would also click what lies under it.
  listen('click', (event) => wasTaken && event.detail > 0 && swallow(event));
  listen('mouseup', (event) => {
    // The side buttons would go back and forward.
    if (hasMouse()) event.preventDefault();
    board.release(`Mouse${event.button}`, event.timeStamp);
  });
  // A finger has no button to give.
  listen('pointerdown', ({ pointerType }) => pointerType === 'mouse' || board.offer('Escape'));
  listen('contextmenu', (event) => board.isPlaying && event.preventDefault());
  listen('mousemove', ({ movementX, movementY }) => {
    if (hasMouse() && spikes.accepts(movementX, movementY))
      board.game?.turn(movementX * DEGREES_PER_PIXEL, movementY * DEGREES_PER_PIXEL);
  });

  listen('wheel', (event) => {
    // With Shift held, as when sneaking, some systems turn the wheel sideways.
    const delta = event.deltaY || event.deltaX;
    const code = delta > 0 ? 'WheelDown' : 'WheelUp';
    if (board.offer(code)) return swallow(event);
    if (!board.isPlaying) return;
    event.preventDefault();
    wheelPixels += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? delta : delta * WHEEL_PIXELS_PER_NOTCH;
    if (Math.abs(wheelPixels) < WHEEL_PIXELS_PER_NOTCH) return;
    board.tap(code, event.timeStamp);
    wheelPixels = 0;
  });

  // The key-up of a key that is held while focus leaves goes elsewhere.
  addEventListener('blur', (event) => board.releaseAll(event.timeStamp), { signal });
}
