import { Water } from '../../common/biome';

/** How far from a river or lake its level holds. Beyond, the level is the sea's. */
export const BANK_BLOCKS = 8;

/** The land at one point of the lattice. What `Site` also has means the same here. */
export class Point {
  x = 0.5;
  z = 0.5;
  elevation = 0.5;
  /** A guess at the slope, which is high wherever there may be a cliff. */
  steepness = 0.5;
  waterY = 0;
  water: Water = Water.sea;
  /** Blocks to the nearest river, lake or lava, and negative in it. */
  edge = 0.5;
  coast = 0.5;
  warmth = 0.5;
  frost = 0.5;
  ridge = 0.5;
  scree = 0.5;
  reef = 0.5;
  cone = 0.5;
  lava = 0.5;
  ice = 0.5;
  /** The floor of the hollow under an overhang, and its height. There is none unless that is positive. */
  hollowY = 0.5;
  hollow = 0.5;
  /** The two heaviest biomes, in the order of `BIOME_NAMES`, and their weights. */
  biome = 0;
  nextBiome = 0;
  weight = 0.5;
  nextWeight = 0.5;
}
