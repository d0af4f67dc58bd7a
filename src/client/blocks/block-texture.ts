// Turns a developer's picture into a block's texture.
import { definitionError } from '../../core/definition-checks';
import type { Picture } from '../../core/picture';
import type { LayerName } from '../../engine/blocks/model';
import { MAX_TEXTURE_SIZE, TEXTURE_SIZE } from '../../engine/blocks/texture';
import { ALPHA_CUTOFF, halve, resized } from '../../render/textures/mipmaps';

/** A sprite with smoothed edges has fewer half-clear texels than this share, and glass has more. */
const LEAST_TRANSLUCENT_SHARE = 0.25;

/** Its texels, at a side that is a power of two. */
export function toTile(field: string, { width, height, texels }: Picture): Uint8Array {
  if (width !== height) throw definitionError(field, `must be square, not ${width}x${height}`);
  const side = 2 ** Math.ceil(Math.log2(Math.max(width, TEXTURE_SIZE)));
  let tile = resized(texels, side);
  for (let size = side; size > MAX_TEXTURE_SIZE; size /= 2) tile = halve(tile, 'color');
  return tile;
}

/** The plainest layer that shows them all as they are. */
export function layerFor(tiles: Uint8Array[]): LayerName {
  let layer: LayerName = 'opaque';
  for (const tile of tiles) {
    let halfClear = 0;
    for (let at = 3; at < tile.length; at += 4) {
      if (tile[at] < ALPHA_CUTOFF) layer = 'cutout';
      if (tile[at] > 0 && tile[at] < 255) halfClear++;
    }
    if (halfClear > (tile.length / 4) * LEAST_TRANSLUCENT_SHARE) return 'translucent';
  }
  return layer;
}

/** With only the alphas that the layer can show. */
export function fitToLayer(tile: Uint8Array, layer: LayerName): Uint8Array {
  if (layer === 'translucent') return tile;
  return tile.map((value, at) => ((at & 3) < 3 ? value : layer === 'opaque' || value >= ALPHA_CUTOFF ? 255 : 0));
}
