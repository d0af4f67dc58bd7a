// Cuts a picture into tiles, and puts their pixels together a row of tiles at a time.
import { clamp } from '../../core/math';
import { partOf, type Progress } from './progress';
import type { Rectangle, Size, Still } from './still';

/** A tile's longest side, margins included, unless a lens's blur needs very wide ones. The overview has as many pixels. A traced pixel takes more memory. */
export const TILE_SIDE = { drawn: 1400, traced: 1000 };
/** Wider than the denoiser, TAA and the small blurs reach. What reaches further looks in the overview. */
const LEAST_MARGIN = 40;
/** Some passes run at a half or a quarter of the size. Their texels must line up from tile to tile. */
const ALIGNMENT = 8;

const aligned = (pixels: number): number => Math.ceil(pixels / ALIGNMENT) * ALIGNMENT;

/** The length of the fewest equal pieces that cover a side. */
function pieceOf(length: number, longest: number): number {
  return aligned(length / Math.ceil(length / longest));
}

export function overviewSizeOf({ width, height }: Size, tileSide: number): [number, number] {
  const scale = Math.min(tileSide / Math.sqrt(width * height), 1);
  return [Math.ceil(width * scale), Math.ceil(height * scale)];
}

/** Yields a part of a picture, in bands of whole rows from the top. Each band is overwritten by the next. */
export async function* drawTiles(
  still: Still,
  picture: Size,
  part: Rectangle,
  tileSide: number,
  progress: Progress,
): AsyncGenerator<Uint8Array> {
  const margin = aligned(LEAST_MARGIN + still.blurReach * picture.height);
  const longest = Math.max(aligned(tileSide) - 2 * margin, margin);
  const [across, down] = [pieceOf(part.width, longest), pieceOf(part.height, longest)];
  const width = Math.min(across + 2 * margin, picture.width);
  const height = Math.min(down + 2 * margin, picture.height);
  const count = Math.ceil(part.width / across) * Math.ceil(part.height / down);
  const overviewShare = still.overviewPixels / (still.overviewPixels + count * width * height);
  await still.drawOverview(picture, partOf(progress, 0, overviewShare));

  const ofTiles = partOf(progress, overviewShare, 1);
  const band = new Uint8Array(part.width * down * 4);
  for (let top = 0, done = 0; top < part.height; top += down) {
    const rows = Math.min(down, part.height - top);
    for (let left = 0; left < part.width; left += across) {
      const [x, y] = [part.left + left, part.top + top];
      // All have one size, so that they share their targets, and none reaches past the picture.
      const tile = {
        left: clamp(x - margin, 0, picture.width - width),
        top: clamp(y - margin, 0, picture.height - height),
        width,
        height,
      };
      const pixels = await still.drawTile(picture, tile, partOf(ofTiles, done / count, ++done / count));
      const rowBytes = Math.min(across, part.width - left) * 4;
      for (let row = 0; row < rows; row++) {
        const from = ((y - tile.top + row) * width + x - tile.left) * 4;
        band.set(pixels.subarray(from, from + rowBytes), (row * part.width + left) * 4);
      }
    }
    yield band.subarray(0, rows * part.width * 4);
  }
}
