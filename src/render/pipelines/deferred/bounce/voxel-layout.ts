// The grid of blocks round the eye that bounced light is traced through. TypeScript writes it and GLSL reads it.
import { defineBitLayout } from '../../../../core/bit-layout';

/** In blocks. The grid wraps round, so a block keeps its place in it as the eye moves. */
export const VOLUME_WIDTH = 128;
export const VOLUME_HEIGHT = 96;

/** How a cell stops light. `porous` things, such as bars, let some through, and `clear` ones dye it. */
export const VoxelKind = { air: 0, unloaded: 1, leaves: 2, clear: 3, porous: 4, solid: 5 } as const;

/** In 16 bits. Air has its sky light in place of a texture. */
export const VOXEL = defineBitLayout({ textureLayer: 11, tint: 2, kind: 3 });

/** Light is kept in an atlas with a tile for each height. A tile repeats its first row and column, for filtering. */
export const TILE_TEXELS = VOLUME_WIDTH + 1;
export const ATLAS_COLUMNS = 8;

export function atlasSize(tiles: number): [number, number] {
  return [ATLAS_COLUMNS * TILE_TEXELS, (tiles / ATLAS_COLUMNS) * TILE_TEXELS];
}

/** Light is blurred as soon as it is traced, so it waits in a ring of this many tiles. It divides `VOLUME_HEIGHT`. */
export const RING_TILES = 16;
/** So many heights are traced at a time, which leaves the last two of the batch before for the blur. */
export const BATCH_SLICES = RING_TILES - 2;
export const BATCHES_A_SWEEP = Math.ceil((VOLUME_HEIGHT + 1) / BATCH_SLICES);
/** A still picture has light that has bounced up to this many times. In play, each sweep adds a bounce. */
export const EXACT_SWEEPS = 3;

/** After an edit, a box of cells round the eye is swept in every frame. Its batches are numbered after a still picture's. */
export const NEAR_RADIUS = 16;
export const NEAR_BATCHES = 2;
export const FIRST_NEAR_BATCH = EXACT_SWEEPS * BATCHES_A_SWEEP;
