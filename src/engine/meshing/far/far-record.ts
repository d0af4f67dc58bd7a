import { defineBitLayout } from '../../../core/bit-layout';
import { Face } from '../../../core/faces';

/**
 * One face of a group of far terrain's cells. The first two words are its own record. The last two are its material,
 * which is a record that many faces share: a tile's materials follow its quads.
 *
 * - `x` and `z` are its first cell, and `extra` counts the others: along z if it faces west or east, else along x.
 * - `materialOffset` is how many records further on its material lies.
 * - `top` is a height plus `FAR_HEIGHT_ORIGIN`. `span` is a wall's height, or a level face's further rows along z.
 * - `sky` is its sky light, and `occlusion` is 1 for a wall that stands on something or a top that is walled in.
 * - `light` is its block light, as `FarLight` says.
 * - `texture` is a block state until the page, as it uploads, makes it a texture's layer and fills in `slot`.
 */
export const FAR_RECORD = defineBitLayout(
  { x: 5, z: 5, extra: 5, materialOffset: 17 },
  { top: 12, span: 12, face: 3, sky: 4, occlusion: 1 },
  { texture: 16, slot: 16 },
  { tint: 24, isTop: 1, isLeaves: 1, isLava: 1, isClear: 1, isSubmerged: 1, light: 3 },
);
export const FAR_RECORD_WORDS = 2;

/** No world goes lower than −2,032 or higher than 2,032. */
export const FAR_HEIGHT_ORIGIN = 2048;

/** The offset at which `FAR_RECORD`'s fields find the material that is a tile's record of this number. */
export function materialAt(record: number): number {
  return (record - 1) * FAR_RECORD_WORDS;
}

/**
 * A tile's quads lie in these groups, in this order. Most tiles show their tops, one side along x and one along z,
 * and this order keeps those together. A `seam` is buried, until near terrain takes the cell beside it away.
 */
export const FarGroup = { west: 0, north: 1, level: 2, south: 3, east: 4, seam: 5, water: 6 } as const;
export const FAR_GROUP_COUNT = 7;

export const GROUP_OF_FACE = Object.assign([] as number[], {
  [Face.west]: FarGroup.west,
  [Face.east]: FarGroup.east,
  [Face.down]: FarGroup.level,
  [Face.up]: FarGroup.level,
  [Face.north]: FarGroup.north,
  [Face.south]: FarGroup.south,
});

/** Each group is sorted into this many bands of height, the highest first, so that what a hill hides is left off its end. */
export const FAR_BAND_COUNT = 8;

/** The band of a quad whose top is at a height. It is negative above the tile. */
export function bandOf({ top, bandBlocks }: Pick<FarMesh, 'top' | 'bandBlocks'>, y: number): number {
  return Math.floor((top - y) / bandBlocks);
}

/** In place of a height, where there is no land. */
export const NO_LAND = -2048;
/** In `hollows`, for a cell that one can see under. */
export const NO_OCCLUDER = 255;

export interface FarMesh {
  /** The quads' records, and then their materials'. */
  quads: Uint32Array;
  /** Where each group starts, in quads, and then where the last one ends. */
  groupStarts: number[];
  /** For each group in turn, where each of its bands ends. */
  bandEnds: number[];
  bandBlocks: number;
  /** The top of each cell, row by row. */
  heights: Int16Array;
  /** How far under that each cell starts to be solid all the way down: by its water, or its crown and the air below. */
  hollows: Uint8Array;
  /** The heights between which its quads lie. */
  bottom: number;
  top: number;
}
