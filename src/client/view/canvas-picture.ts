import { InputError } from '../../core/input-error';

/** A canvas that is hidden, or has no size, would give a picture of one pixel. */
export function checkLaidOut({ clientWidth, clientHeight }: HTMLCanvasElement): void {
  if (clientWidth * clientHeight === 0)
    throw new InputError('the canvas is hidden or has no size; show it, or give screenshot({ width, height })');
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('the browser could not read the canvas')))),
  );
}
