// The one way that a picture is taken. It is loaded only then. See docs/engine/pictures.md.
import { InputError } from '../../core/input-error';
import { PngWriter } from '../../io/png-writer';
import type { ViewSettings } from '../../render/settings';
import type { Viewer } from '../view/viewer';
import { sphereMetadata } from './equirectangular';
import { drawPanorama } from './panorama';
import { partOf, type Progress } from './progress';
import { type Size, Still, type StillOptions, type StillReport } from './still';
import { drawTiles, overviewSizeOf, TILE_SIDE } from './tiles';

/** The page gets a turn after so many pixels have been handed on. */
const PIXELS_A_TURN = 1 << 16;
/** As multiples of a tile's pixels: up to 1440p is drawn whole, or 1080p if it is traced. */
const MOST_WHOLE = 2.1;

export interface PictureRequest extends Size, StillOptions {
  /** Its width must be twice its height. */
  isPanorama?: boolean;
  /** See `TILE_SIDE`. */
  tileSide?: number;
  onProgress?: Progress;
}

/** Gets whole rows of RGBA, from the top. Their colours are not multiplied by alpha. */
type RowSink = (rows: Uint8ClampedArray) => Promise<void> | void;

/** The viewer's settings, with smooth edges and at full size. */
export function photoSettings(viewer: Viewer): ViewSettings {
  return viewer.fitted({ ...viewer.settings, renderScale: 1, antialiasing: 'taa' });
}

async function* drawBands(still: Still, request: PictureRequest, progress: Progress): AsyncGenerator<Uint8Array> {
  const { width, height, trace, tileSide = TILE_SIDE[trace ? 'traced' : 'drawn'] } = request;
  if (request.isPanorama) {
    if (still.scene.orthographicRadius > 0) throw new InputError('a panorama needs a camera with perspective');
    if (still.hasShaderPack)
      throw new InputError("a shader pack's pictures do not join into a panorama; turn it off, or path-trace it");
    return yield* drawPanorama(still, width, tileSide, progress);
  }
  const isSmall = width * height <= tileSide ** 2 * MOST_WHOLE;
  // Nothing is known of what these do with a pixel's place on the screen.
  const isWhole = isSmall || still.hasShaderPack || still.scene.effects.length > 0;
  await still.open(isWhole ? null : overviewSizeOf(request, tileSide));
  if (isWhole) yield await still.drawWhole(request, progress);
  else yield* drawTiles(still, request, { left: 0, top: 0, width, height }, tileSide, progress);
}

async function drawRows(viewer: Viewer, request: PictureRequest, sink: RowSink): Promise<StillReport> {
  const { width, onProgress = () => {} } = request;
  const step = Math.ceil(PIXELS_A_TURN / width) * width * 4;
  const still = new Still(viewer, request);
  try {
    for await (const band of drawBands(still, request, partOf(onProgress, 0, 0.99))) {
      for (let start = 0; start < band.length; start += step) {
        const rows = new Uint8ClampedArray(band.subarray(start, start + step));
        for (let at = 0; at < rows.length; at += 4)
          if (!still.scene.clearsBackground) rows[at + 3] = 255;
          else for (let channel = 0; channel < 3; channel++) rows[at + channel] *= 255 / rows[at + 3];
        await sink(rows);
        await still.yield();
      }
    }
    onProgress(1);
    return still.report();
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
): Promise<StillReport & { image: ImageData }> {
  const image = new ImageData(request.width, request.height);
  let at = 0;
  const report = await drawRows(viewer, request, (rows) => {
    image.data.set(rows, at);
    at += rows.length;
  });
  return { image, ...report };
}

/** The same as a PNG, which is compressed as it comes. */
export async function takePng(viewer: Viewer, request: PictureRequest): Promise<StillReport & { png: Blob }> {
  const { width, height, isPanorama } = request;
  const metadata = isPanorama ? sphereMetadata(width, height) : undefined;
  const writer = new PngWriter(width, height, viewer.scene.clearsBackground, metadata);
  const report = await drawRows(viewer, request, (rows) => writer.write(rows));
  return { png: await writer.finish(), ...report };
}
