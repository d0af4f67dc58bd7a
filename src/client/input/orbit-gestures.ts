/** What dragging, pinching and the wheel drive when there is no player to steer. */
export interface Orbitable {
  /** In degrees. */
  turn(right: number, down: number): void;
  /** By shares of the picture's height. */
  pan(right: number, up: number): void;
  zoom(factor: number): void;
}

/** A pointer that moves this far is turning the camera. */
const SLOP_PIXELS = 6;
const DEGREES_PER_HEIGHT = 170;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 30;

/** A drag turns. With two fingers, Shift or another button it slides. A pinch or the wheel zooms. */
export function listenToOrbit(
  element: HTMLElement,
  camera: Orbitable,
  signal: AbortSignal,
  takesWheel: (event: WheelEvent) => boolean = () => true,
): void {
  const pointers = new Map<number, { x: number; y: number }>();

  function onMove({ pointerId, clientX: x, clientY: y, buttons, shiftKey }: PointerEvent): void {
    const last = pointers.get(pointerId);
    if (!last) return;
    pointers.set(pointerId, { x, y });
    const [right, down] = [x - last.x, y - last.y].map((pixels) => pixels / element.clientHeight / pointers.size);
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    if (other)
      camera.zoom((Math.hypot(last.x - other.x, last.y - other.y) + 1) / (Math.hypot(x - other.x, y - other.y) + 1));
    if (other || shiftKey || buttons > 1) camera.pan(-right, down);
    else camera.turn(right * DEGREES_PER_HEIGHT, down * DEGREES_PER_HEIGHT);
  }

  function onWheel(event: WheelEvent): void {
    if (!takesWheel(event)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    camera.zoom(Math.exp(pixels * ZOOM_PER_WHEEL_PIXEL));
  }

  element.addEventListener(
    'pointerdown',
    ({ pointerId, clientX: x, clientY: y }) => {
      element.setPointerCapture(pointerId);
      pointers.set(pointerId, { x, y });
    },
    { signal },
  );
  element.addEventListener('pointermove', onMove, { signal });
  element.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId), { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
}

/** Hears a click or a tap that is no part of a drag or a pinch. */
export function listenToTaps(element: HTMLElement, onTap: (event: PointerEvent) => void, signal: AbortSignal): void {
  let down: PointerEvent | null = null;
  const checkSlop = ({ clientX, clientY }: PointerEvent): void => {
    if (down && Math.hypot(clientX - down.clientX, clientY - down.clientY) >= SLOP_PIXELS) down = null;
  };
  const onUp = (event: PointerEvent): void => {
    checkSlop(event);
    if (down) onTap(event);
    down = null;
  };
  element.addEventListener('pointerdown', (event) => (down = event.isPrimary ? event : null), { signal });
  element.addEventListener('pointermove', checkSlop, { signal });
  element.addEventListener('pointerup', onUp, { signal });
}
