/** The top of a block, with room above it. Floors are what a creature needs to find its way. */
export interface Floor {
  /** Of feet that stand on it. A fence's is half a block above its cell. */
  y: number;
  /** How far it is up to the next thing that stops a body. Under the open sky, Infinity. */
  headroom: number;
  /** The block's, such as `minecraft:grass_block[snowy=false]`. */
  state: string;
  /** What covers it, and how deep that is, in blocks. */
  fluid: 'water' | 'lava' | null;
  depth: number;
  /** It is the top of a fence, a wall, a gate, a door, a pane or a post. */
  isNarrow: boolean;
  /** Nothing but trees and plants lies above it. */
  isOutdoors: boolean;
}

/**
 * The floors of a column of 16 by 16 blocks, as they were when it was read. A block counts as filling its cell from side
 * to side, unless it is a ladder or an open door. Places are the world's, and must lie in the column.
 */
export interface ColumnFloors {
  /** From the highest down. */
  at(x: number, z: number): Floor[];
  /** Such as `desert`. */
  biomeAt(x: number, z: number): string;
}
