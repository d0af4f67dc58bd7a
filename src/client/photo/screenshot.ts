// Loaded only when a script asks for a picture with options.
import type { ScreenshotOptions } from '../../api/pictures';
import { InputError } from '../../core/input-error';
import { parseBoolean, refuse } from '../../core/parse';
import type { Client } from '../client';
import { readTask } from '../game/read-arguments';
import { checkLaidOut } from '../view/canvas-picture';
import { toPixels } from '../view/display';
import { checkPanoramaSize, PANORAMA_SIZE, parseSamples, parseSide } from '../view/still-request';
import type { Size } from './still';

function readSize({ width, height }: ScreenshotOptions, isPanorama: boolean, canvas: HTMLCanvasElement): Size {
  if (width !== undefined || height !== undefined)
    return { width: parseSide('width', width), height: parseSide('height', height) };
  if (isPanorama) return PANORAMA_SIZE;
  checkLaidOut(canvas);
  return { width: toPixels(canvas.clientWidth), height: toPixels(canvas.clientHeight) };
}

export function screenshot(client: Client, options: ScreenshotOptions): Promise<Blob> {
  const keys = ['width', 'height', 'trace', 'denoise', 'panorama', 'finishSignal'];
  const [onProgress, signal] = readTask(client.scriptEvents, options, keys);
  const { trace: samples, denoise, finishSignal } = options;
  const isPanorama = parseBoolean('panorama', options.panorama ?? false);
  const size = readSize(options, isPanorama, client.viewer.display.shownOn);
  if (isPanorama) checkPanoramaSize('the size', size);
  for (const field of ['denoise', 'finishSignal'] as const)
    if (options[field] !== undefined && samples === undefined)
      throw new InputError(`${field} needs trace`, 'invalid-input', { field });
  if (finishSignal !== undefined && !(finishSignal instanceof AbortSignal))
    refuse('finishSignal', 'an AbortSignal', finishSignal);
  const denoises = parseBoolean('denoise', denoise ?? true);
  const trace = samples === undefined ? undefined : { samples: parseSamples('trace', samples), denoises };

  // It rejects at once, even while it waits for its turn or for the world.
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(new InputError('Cancelled', 'cancelled'));
    if (signal?.aborted) return cancel();
    signal?.addEventListener('abort', cancel);
    client
      .photograph({ ...size, isPanorama, trace, signal, finishSignal, onProgress })
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', cancel));
  });
}
