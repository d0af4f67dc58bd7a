import type { Ground, Vec3 } from './common.js';

/** What kind of world a game has. Only `ground` and `build` change while the game runs. */
export interface WorldInfo {
  /** The lowest and the highest y that a block can have. */
  minY: number;
  maxY: number;
  sky: 'overworld' | 'nether' | 'end';
  /** Of Sunhewn's own natural terrain. Any other world has null. */
  seed: string | null;
  /** The least and the greatest cell of the build, if the world is a schematic. */
  build: { low: Vec3; high: Vec3 } | null;
  /** What the build stands on, if the world is a schematic. */
  ground: Ground | null;
  /** All of a Minecraft world's, such as `minecraft:the_nether`. Any other world has none. */
  dimensions: string[];
  /** Whether `drawMap` has anything to show. A schematic, the Nether and terrain of your own have no map. */
  hasMap: boolean;
}

/** What has been met in Minecraft's files and cannot be shown. */
export interface Findings {
  /** Counts the blocks of mods, by name. They are kept, and drawn as a question mark. */
  unknownBlocks: Record<string, number>;
  /** Counts the entities that are not drawn, by name. */
  entities: Record<string, number>;
  /** A sentence for each of the first few chunks that were skipped, and how many there were in all. */
  problems: string[];
  problemCount: number;
  /** The same for faults that did not stop a file or a chunk from being read. */
  notes: string[];
  noteCount: number;
}

/** What there is to find in Sunhewn's own terrain. */
export type LandmarkKind =
  | 'village'
  | 'ruin'
  | 'tower'
  | 'shipwreck'
  | 'mine'
  | 'waterfall'
  | 'arch'
  | 'lush_cave'
  | 'dripstone_cave'
  | 'crystal_cave';

/** A place that is worth finding. */
export interface Landmark {
  kind: LandmarkKind;
  /** A cell in it or beside it where feet can stand or swim, such as a village's green or a mine's mouth. */
  position: Vec3;
  /** How far it spreads from there, in blocks. */
  radius: number;
  /** The middle of its highest part, which is what shows first from afar. */
  top: Vec3;
}

/** A square of the world, by its middle. */
export interface MapOptions {
  x: number;
  z: number;
  /** The picture's side: a multiple of 64, up to 1,024. */
  pixels: number;
  /** A whole number from 1 to 128, or in a Minecraft world to 16. By default, 1. */
  blocksPerPixel?: number;
}

/** The world from above, with north at the top. */
export interface MapPicture {
  /** For `new ImageData(rgba, pixels)`. It is clear where nothing is known. */
  rgba: Uint8ClampedArray<ArrayBuffer>;
  /** The biome's name at a pixel, or null where that is clear. */
  biomeAt(across: number, down: number): string | null;
}
