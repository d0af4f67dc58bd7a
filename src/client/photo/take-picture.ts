// The one way that a picture is taken. It is loaded only then.
import type { Stats } from '../../api/stats';
import { PngWriter } from '../../io/png-writer';
import type { ViewSettings } from '../../render/settings';
import type { Viewer } from '../view/viewer';
import { Still } from './still';
import type { TraceOptions, Tracing } from './tracing';

/** The page gets a turn after so many pixels have been handed on. */
const PIXELS_A_TURN = 1 << 17;

export interface PictureRequest {
  width: number;
  height: number;
  /** By default, the viewer's. Give the same object for each picture of a series. */
  settings?: ViewSettings;
  /** A `Tracing` that is given is left running, so that a series builds its scene once. */
  trace?: TraceOptions | Tracing;
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** Gets whole rows of RGBA, from the top. Their colours are not multiplied by alpha. */
type RowSink = (rows: Uint8ClampedArray) => Promise<void> | void;

/** The viewer's settings, with smooth edges and at full size. */
export function photoSettings(viewer: Viewer): ViewSettings {
  return viewer.fitted({ ...viewer.settings, renderScale: 1, antialiasing: 'taa' });
}

async function drawRows(viewer: Viewer, request: PictureRequest, sink: RowSink): Promise<Stats> {
  const { width, height, onProgress } = request;
  const still = new Still(viewer, request.signal);
  try {
    await still.open(request.settings ?? viewer.settings, request.trace);
    const pixels = await still.draw(width, height, (share) => onProgress?.(share * 0.99));
    const step = Math.ceil(PIXELS_A_TURN / width);
    for (let top = 0; top < height; top += step) {
      const rows = new Uint8ClampedArray(Math.min(step, height - top) * width * 4);
      for (let at = 0, y = height - 1 - top; at < rows.length; at += width * 4, y--)
        rows.set(pixels.subarray(y * width * 4, (y + 1) * width * 4), at);
      for (let at = 0; at < rows.length; at += 4)
        if (!still.scene.clearsBackground) rows[at + 3] = 255;
        else for (let channel = 0; channel < 3; channel++) rows[at + channel] *= 255 / rows[at + 3];
      await sink(rows);
      await still.yield();
    }
    onProgress?.(1);
    return still.stats();
  } finally {
    still.close();
  }
}

/**
 * Draws the viewer's scene as it is at this call, off the screen and owing nothing to earlier frames. What is in view
 * must have loaded (`Viewer.loadAll`), and a live view must be paused (`LiveView.pause`).
 */
export async function takePicture(
  viewer: Viewer,
  request: PictureRequest,
): Promise<{ image: ImageData; stats: Stats }> {
  const image = new ImageData(request.width, request.height);
  let at = 0;
  const stats = await drawRows(viewer, request, (rows) => {
    image.data.set(rows, at);
    at += rows.length;
  });
  return { image, stats };
}

/** The same as a PNG, which is compressed as it comes. */
export async function takePng(viewer: Viewer, request: PictureRequest): Promise<{ png: Blob; stats: Stats }> {
  const writer = new PngWriter(request.width, request.height, viewer.scene.clearsBackground);
  const stats = await drawRows(viewer, request, (rows) => writer.write(rows));
  return { png: await writer.finish(), stats };
}
