import type { Switchboard } from './switchboard';

const DEGREES_PER_PIXEL = 0.3;
/** A finger that moves further than this is looking, not tapping or holding. */
const SLOP_PIXELS = 12;
const HOLD_MS = 350;

/** One finger on the world: a drag looks, a tap places, and a hold breaks, and can then be dragged to go on breaking. */
export function listenToTouchLook(canvas: HTMLElement, board: Switchboard): void {
  let finger: {
    id: number;
    x: number;
    y: number;
    travel: number;
    downMs: number;
    holdTimer: number;
    isHolding: boolean;
  } | null = null;

  canvas.addEventListener(
    'pointerdown',
    ({ pointerType, pointerId: id, clientX: x, clientY: y, timeStamp: downMs }) => {
      if (pointerType === 'mouse' || finger || !board.isPlaying) return;
      // Looked at again after a frame: on a busy page the timer can run before a lift that came long before it.
      const holdTimer = window.setTimeout(
        () => requestAnimationFrame(() => finger?.downMs === downMs && startHolding()),
        HOLD_MS,
      );
      finger = { id, x, y, travel: 0, downMs, holdTimer, isHolding: false };
    },
  );

  function startHolding(): void {
    if (!finger || finger.travel > SLOP_PIXELS || !board.isPlaying) return;
    finger.isHolding = true;
    board.press('Hold', performance.now(), 'break');
  }

  canvas.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (finger?.id !== pointerId) return;
    const [right, down] = [clientX - finger.x, clientY - finger.y];
    Object.assign(finger, { x: clientX, y: clientY, travel: finger.travel + Math.hypot(right, down) });
    board.playing?.turn(right * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL);
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, ({ pointerId, timeStamp }) => {
      if (finger?.id !== pointerId) return;
      clearTimeout(finger.holdTimer);
      board.release('Hold', timeStamp);
      const isStill = type === 'pointerup' && finger.travel <= SLOP_PIXELS && !finger.isHolding && board.isPlaying;
      if (isStill) board.tap('Tap', timeStamp, timeStamp - finger.downMs < HOLD_MS ? 'place' : 'break');
      finger = null;
    });
  }
}
