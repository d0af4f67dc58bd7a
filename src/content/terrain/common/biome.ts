import type { Shape } from './features/brush';

/** What `Site.waterY` is the surface of. */
export const Water = { sea: 0, river: 1, lake: 2, lava: 3 } as const;
export type Water = (typeof Water)[keyof typeof Water];

/** What is known about one block column before any block is placed. */
export class Site {
  x = 0;
  z = 0;
  /** The height field's value. */
  elevation = 0;
  /** The y of the ground's top block: the elevation, rounded down. */
  height = 0;
  /** The y of the highest block of the water here, or beside here. Ground whose top block is at this y or above is dry. */
  waterY = 0;
  /** Blocks of rise for each block of run. */
  slope = 0;
  /** The rise for each block toward the south. It is positive on the shady side of a hill. */
  northing = 0;
  /** A place in `BIOME_NAMES`. */
  biome = 0;
  /** The biome's weight: 1 in its interior and about a half at its border. */
  weight = 0;
  /** The snowy taiga's share of the claims, by which its neighbours grow colder toward it. */
  frost = 0;
  /** Noise of about -1 to 1 in patches a few blocks wide, for making edges ragged. */
  patch = 0;

  // Generator 1 leaves the rest as they are here.

  /** Far from all water it is the sea, and `waterY` is the sea's. */
  water: Water = Water.sea;
  /** 1 in and at the edge of a river or lake, and 0 some 30 blocks from it. */
  bank = 0;
  /** About how many blocks inland of the sea's shore it is. It is negative at sea. */
  coast = 0;
  /** The selector, from cold at 0 to hot at 1. It takes no account of height. */
  warmth = 0;
  /** From -1 in the bed of a gully to 1 on the crest between two. It is 0 where the land is not gullied. */
  ridge = 0;
  /** From 0 to 1 on the fans of loose rock under cliffs. */
  scree = 0;
  /** From 0 to 1 on the shallow shelves of warm seas. */
  reef = 0;
  /** From 0 at a volcano's foot to 1 at its rim and in its crater. */
  cone = 0;
  /** From 0 to 1 on a volcano's cooled lava. */
  lava = 0;
  /** How many of the ground's top blocks are a glacier's ice. The ground's cover lies over them. */
  ice = 0;
  /** Where water falls onto this water, the y of the fall's top block. On the lip of a fall it is `waterY`, and elsewhere 0. */
  fallY = 0;
  /** The rock is open from the first of these heights up to, but not including, the second: under an overhang or an arch. */
  hollowBottom = 0;
  hollowTop = 0;
}

/** The blocks that cover the rock. */
export interface Ground {
  top: number;
  soil: number;
  /** Blocks of soil under the top block. */
  soilDepth: number;
  /** Snow lies on it, and on whatever stands over it. */
  snowy?: boolean;
  /** The layers of that snow, where it lies evenly. By default it drifts. */
  snowLayers?: number;
  /** In place of `CROWN_SNOW_SHARE`. */
  crownSnowShare?: number;
}

/** Beds of rock that show in cliffs. */
export interface Strata {
  /** The block at each y. */
  beds: Uint16Array;
  /** How many blocks the beds are folded down here. */
  dip(x: number, z: number): number;
}

/** sRGB colours as 0xRRGGBB. */
export interface Tints {
  grass: number;
  foliage: number;
  water: number;
}

/** A colour that one of a biome's tints turns to in places, and how far it has turned at a site, from 0 to 1. */
export type Hue = readonly [kind: keyof Tints, colour: number, amount: (site: Site) => number];

/** A biome of one seed's world. Every `roll` is a random number from 0 up to 1. */
export interface Biome {
  tints: Tints;
  hues?: readonly Hue[];
  /** What lies at the water's edge. */
  beach: Ground;
  frozen?: boolean;
  strata?: Strata;
  /** The cover of dry land, or null where the rock is bare. */
  ground(site: Site): Ground | null;
  /** The odds that a feature cell here holds a tree. */
  treeCover(site: Site): number;
  tree(site: Site, roll: number): Shape;
  /** What a feature cell without a tree holds. */
  clutter(site: Site, roll: number): Shape | null;
  /** What a feature cell holds if it lies under water. */
  inWater?(site: Site, roll: number): Shape | null;
  /** A block that takes the place of the top one, or air. Unlike the ground, it shows only from near by. */
  inlay?(site: Site): number;
  /** The plant on a top block of dry land, or air. */
  plant(site: Site, top: number, roll: number): number;
}
