import { InputError } from '../../core/input-error';

const claimed = new WeakSet<HTMLCanvasElement>();

/** Makes a page's canvas fit to be drawn on and played on, until the signal aborts. */
export function claimCanvas(canvas: HTMLCanvasElement, isPlayed: boolean, signal: AbortSignal): void {
  if (claimed.has(canvas))
    throw new InputError('canvas already has a game; destroy that first', 'invalid-input', { field: 'canvas' });
  claimed.add(canvas);
  const { style, width, height } = canvas;
  const { aspectRatio } = getComputedStyle(canvas);
  // Where CSS gives it no size, its pixels would set that, and on a dense screen it would grow with every frame.
  const wanted = {
    contain: 'size',
    containIntrinsicSize: `${width}px ${height}px`,
    ...((aspectRatio.startsWith('auto') || !aspectRatio) && { aspectRatio: `${width} / ${height}` }),
    ...(isPlayed && { touchAction: 'none' }),
  };
  const before = Object.fromEntries(Object.keys(wanted).map((name) => [name, style[name as keyof typeof wanted]]));
  Object.assign(style, wanted);
  signal.addEventListener('abort', () => {
    claimed.delete(canvas);
    Object.assign(style, before);
    Object.assign(canvas, { width, height });
  });
}
