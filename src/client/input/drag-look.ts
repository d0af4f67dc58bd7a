import type { Switchboard } from './switchboard';

const DEGREES_PER_PIXEL = 0.3;
/** A pointer that moves further than its slop is looking, not tapping or holding. */
const FINGER = { slopPixels: 12, holdMs: 350 };
/** A trackpad is steadier than a finger, but is often pressed a while before it is dragged. */
const MOUSE = { slopPixels: 4, holdMs: 500 };

interface Drag {
  id: number;
  /** Null for a finger. */
  button: string | null;
  x: number;
  y: number;
  /** How much further it may move and still count as at rest. */
  slopPixels: number;
  downMs: number;
  holdTimer: number;
  isHolding: boolean;
}

/**
 * One finger on the world, or a mouse that cannot be locked. A drag looks. A finger's tap places and its hold breaks,
 * and a mouse's click or hold does what that button is bound to. A hold can then be dragged to go on.
 */
export function listenToDragLook(
  canvas: HTMLElement,
  board: Switchboard,
  dragsWithMouse: () => boolean,
  signal?: AbortSignal,
): void {
  let drag: Drag | null = null;
  const listen = (type: `pointer${'down' | 'move' | 'up' | 'cancel'}`, listener: (event: PointerEvent) => void): void =>
    canvas.addEventListener(type, listener, { signal });

  listen('pointerdown', (event) => {
    const { pointerId: id, clientX: x, clientY: y, timeStamp: downMs } = event;
    const button = event.pointerType === 'mouse' ? `Mouse${event.button}` : null;
    // The same pointer can go down twice, if the system took its release for a menu of its own.
    if ((button && !dragsWithMouse()) || (drag && drag.id !== id) || !board.isPlaying) return;
    // A finger is captured anyway. This keeps a mouse's drag going over the hotbar, and beyond the window.
    if (button) canvas.setPointerCapture(id);
    const { slopPixels, holdMs } = button ? MOUSE : FINGER;
    // Looked at again after a frame: on a busy page the timer can run before a lift that came long before it.
    const holdTimer = window.setTimeout(
      () => requestAnimationFrame(() => drag?.downMs === downMs && startHolding()),
      holdMs,
    );
    drag = { id, button, x, y, slopPixels, downMs, holdTimer, isHolding: false };
  });

  function startHolding(): void {
    if (!drag || drag.slopPixels < 0 || !board.isPlaying) return;
    drag.isHolding = true;
    if (drag.button) board.press(drag.button, performance.now());
    else board.press('Hold', performance.now(), 'break');
  }

  listen('pointermove', ({ pointerId, clientX, clientY }) => {
    if (drag?.id !== pointerId) return;
    const [right, down] = [clientX - drag.x, clientY - drag.y];
    Object.assign(drag, { x: clientX, y: clientY, slopPixels: drag.slopPixels - Math.hypot(right, down) });
    board.playing?.turn(right * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL);
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    listen(type, ({ pointerId, timeStamp }) => {
      if (drag?.id !== pointerId) return;
      const { button, slopPixels, downMs, holdTimer, isHolding } = drag;
      drag = null;
      clearTimeout(holdTimer);
      board.release(button ?? 'Hold', timeStamp);
      if (type !== 'pointerup' || slopPixels < 0 || isHolding || !board.isPlaying) return;
      if (button) board.tap(button, timeStamp);
      else board.tap('Tap', timeStamp, timeStamp - downMs < FINGER.holdMs ? 'place' : 'break');
    });
  }
}
