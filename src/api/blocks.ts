import type { Box, ImageSource, Vec3 } from './common.js';

/** A face takes its own texture, or else `side` if it is upright, or else `all`. */
export type FaceTextures = Partial<
  Record<'all' | 'side' | 'top' | 'bottom' | 'north' | 'south' | 'west' | 'east', ImageSource>
>;

/** What a block sounds like. */
export type BlockSound =
  | 'stone'
  | 'wood'
  | 'metal'
  | 'glass'
  | 'grass'
  | 'leaves'
  | 'dirt'
  | 'gravel'
  | 'sand'
  | 'snow'
  | 'wool'
  | 'water'
  | 'lava';

/** A block of your own. Its name decides nothing: it does only what these fields say. */
export interface BlockOptions {
  /** In lower case, with a namespace of your own, such as `demo:ruby`. */
  name: string;
  /** Square, and best 16 pixels a side. One of more than 128 is scaled down to that. */
  texture: ImageSource | FaceTextures;
  /** `cross` is two crossed planes, as a flower has. Boxes are measured in blocks, from 0 to 1. By default, `cube`. */
  shape?: 'cube' | 'slab' | 'cross' | Box[];
  /** What stops a body. By default the shape does, unless it is a `cross`. */
  collision?: boolean | Box[];
  /** The light that it gives, from 0 to 15: one level, or red, green and blue. */
  light?: number | [red: number, green: number, blue: number];
  /** `cutout` has holes, and `translucent` is seen through. By default this follows the textures' alpha. */
  transparency?: 'opaque' | 'cutout' | 'translucent';
  /** How brightly its own surface shines, from 0 to 1. By default this follows `light`. */
  glow?: number;
  /** How polished it is, from 0, the default, to 1. */
  gloss?: number;
  /** It reflects in its own colour, as a metal does. */
  metallic?: boolean;
  /**
   * How it turns when a player places it. With `facing`, its north face turns to the player, and its state is such as
   * `demo:oven[facing=east]`. With `axis`, it lies like a log: `demo:pipe[axis=x]`.
   */
  placement?: 'facing' | 'axis';
  /** How much of its speed a body keeps on it each tick, from 0 to 1. Most blocks have 0.6, and ice 0.98. */
  slipperiness?: number;
  /** What it sounds like to step on, place and break. By default, `stone`. With null it is silent. */
  sound?: BlockSound | null;
  /** A player inside it climbs, as on a ladder. Give it no collision, or a thin one. */
  climbable?: boolean;
  /** Flowing water does not wash it away, though it has no collision. */
  holdsBackFluid?: boolean;
  /** It can only be placed on a floor, and breaks when that goes, as a flower does. */
  needsFloor?: boolean;
  /** It falls when nothing is under it, as sand does. */
  falls?: boolean;
  /** The player cannot break it. */
  unbreakable?: boolean;
  /** A block that is placed in its cell takes its place, as with grass. */
  replaceable?: boolean;
}

/**
 * Sunhewn's sets, which between them have every block of Minecraft's. The first nine are small, and have the common
 * ones: `ground` (stone, soil, ores, water and lava), `trees`, `building` (masonry, wool and glass), `plants`, `lights`
 * (torches and lanterns), `joinery` (stairs, slabs, fences and doors), `caves` (amethyst, dripstone, vines and azaleas),
 * `village` (paths, crops, carpets, beds, the chest and the bell) and `mines` (the rail, chain, barrel and campfire, and
 * copper and lapis ore). `materials` has every other kind of stone, wood,
 * metal and concrete, `nature` the other living things, `devices` redstone and workstations, and `furnishings` signs,
 * banners, heads and the other chests.
 */
export type BlockSetName =
  | 'ground'
  | 'trees'
  | 'building'
  | 'plants'
  | 'lights'
  | 'joinery'
  | 'caves'
  | 'village'
  | 'mines'
  | 'materials'
  | 'nature'
  | 'devices'
  | 'furnishings';

/** A box of blocks. */
export interface BlockVolume {
  size: Vec3;
  /** Block states, such as `minecraft:oak_log[axis=y]`. For `setBlocks`, null leaves a cell as it is. */
  palette: (string | null)[];
  /** Places in `palette`. The cell at x, y, z is at `(y * size[2] + z) * size[0] + x`. */
  cells: Uint16Array;
}

/** Where a ray met a block. */
export interface BlockHit {
  /** The block's cell. */
  position: Vec3;
  /** Points out of the face that was met, so `position + normal` is the cell in front of it. */
  normal: Vec3;
  state: string;
  /** The exact point, and how far along the ray it lies. */
  point: Vec3;
  distance: number;
}

/** A cell, and its states before and after. */
export interface BlockChange {
  position: Vec3;
  from: string;
  to: string;
}
