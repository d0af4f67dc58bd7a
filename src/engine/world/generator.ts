import type { Landmark, LandmarkKind } from '../../api/world';
import type { Pose } from '../../core/camera';
import type { Column, VerticalRange } from './column';
import type { Stacks } from './far-stack';
import type { Tile } from './far-tiles';

/**
 * A world records this, and a stored world must keep its terrain. So any change to what a seed generates needs a new
 * version, with the old one kept beside it.
 */
export const GENERATOR_VERSIONS = [1, 2] as const;
export type GeneratorVersion = (typeof GENERATOR_VERSIONS)[number];
export const LATEST_GENERATOR: GeneratorVersion = 2;

export const TERRAINS = ['natural', 'flat'] as const;

/** Leaves about a fifth of the rock open: just enough for the hollows to join into one network. */
export const DEFAULT_CAVE_BIAS = 0.13;

/** What each version of the generator is given. */
export interface NaturalOptions {
  seed: string;
  /** Added to the cave noise: 0 hollows out half the rock, and more leaves less open. */
  caveBias: number;
}

/** Everything that decides a generated world's blocks. */
export interface WorldOptions extends NaturalOptions {
  /** Only natural terrain differs by it. */
  generator: GeneratorVersion;
  /** With `custom`, a game's own generator decides, and the rest means nothing. */
  terrain: (typeof TERRAINS)[number] | 'custom';
}

export const VIEW_NAMES = ['spawn', 'peaks', 'forest', 'lake', 'underwater', 'cave', 'vista'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** A square of the world by its centre, and the side of its picture. */
export interface MapArea {
  x: number;
  z: number;
  sizeBlocks: number;
  sidePixels: number;
}

export interface LandmarkQuery {
  x: number;
  z: number;
  radius: number;
  kinds?: readonly LandmarkKind[];
  /** Leaves out those that cannot be seen from this height over x, z. */
  eyeY?: number;
}

/** Rows run from the north. */
export interface MapTile {
  rgba: Uint8Array;
  /** Each pixel's biome, for `biomeNumbered`. */
  biomes: Uint8Array;
  /** Of natural terrain, the figures that `sunhewn map --json` prints. */
  summary?: object;
}

/** As much of a generator as near and far terrain are drawn from. */
export type ColumnMaker = Pick<Generator, 'range' | 'drapesTurf' | 'generate' | 'survey'>;

/** Any of its methods may throw `NotLoaded`, so call them through `whenLoaded`. */
export interface Generator {
  readonly range: VerticalRange;
  /** The y just above the water. */
  readonly seaLevel: number;
  /** No surface that shows from above lies lower. */
  readonly lowestGround: number;
  /** The steps of a grassy slope are drawn green, where Minecraft would show the soil in their sides. */
  readonly drapesTurf?: boolean;
  /**
   * An unlit column: a pure function of the options and the position. It is quicker with `heights`, but then the
   * sections below those may be left as plain stone, and those above as air.
   */
  generate(columnX: number, columnZ: number, heights?: VerticalRange): Column;
  /** Finds such a place and aims at it. Throws an `InputError` if the world has none. */
  findView(name: ViewName): Pose;
  /** A dry place in that biome near (x, z), if there is one. */
  locate(biome: string, x: number, z: number): { x: number; z: number } | null;
  /** Nearest first. */
  findLandmarks?(query: LandmarkQuery): Landmark[];
  /** What a tile of far terrain holds. */
  survey(tile: Tile): Stacks;
  drawMap(area: MapArea): MapTile;
  /** After this, no method throws `NotLoaded`. It gives no promise if that is so already. */
  loadParts?(): Promise<void> | undefined;
}
