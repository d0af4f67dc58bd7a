// What a build stands on.
import type { Ground } from '../../api/common';

export const GROUNDS = ['studio', 'grass', 'water', 'landscape', 'none'] as const satisfies Ground[];

/** These are made of terrain, and reach to the horizon. */
export type OutdoorGround = Exclude<Ground, 'studio' | 'none'>;

export function isOutdoors(ground: Ground): ground is OutdoorGround {
  return ground !== 'studio' && ground !== 'none';
}

/** Sample points over a build and a margin round it. Values are at `row * width + place`, from the north-west. */
export interface Grid {
  west: number;
  north: number;
  width: number;
  depth: number;
  /** In blocks. It is 1 for all but a vast build. */
  step: number;
}

/** All that a generator needs to lay ground that meets a build. Each height is the y just above a surface. */
export interface GroundPlan extends Grid {
  ground: OutdoorGround;
  /** Where the ground must be to meet the build's base, and a smooth surface between and round such places. */
  heights: Float32Array;
  /** In blocks, to the build. */
  distances: Float32Array;
  /** The usual one of `heights`. Over `margin` blocks from the build, the ground comes round to it. */
  level: number;
  margin: number;
  waterLevel: number;
  /** The length of the build's diagonal, which says how far off a camera will stand. */
  span: number;
  /** What the build's own ground is mostly topped with. */
  cover: 'grass' | 'sand' | 'snow';
  /** The grass, foliage and water of the build's own biome, as 0xRRGGBB, if it has one. */
  tints: number[] | null;
  /** The bottom of the world, and its height in sections. */
  minSection: number;
  sectionCount: number;
}
