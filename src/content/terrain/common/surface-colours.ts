import { lerp, smoothstep } from '../../../core/math';
import { type Site, Water } from './biome';
import { BIRCH, BLOCK, CHERRY, DARK_OAK, GOLD_LEAVES, ORANGE_LEAVES, RED_LEAVES, SPRUCE } from './palette';
import type { Terrain } from './terrain';
import { TintField } from './tints';

/** sRGB, from 0 to 255. */
export type Rgb = [number, number, number];

const SNOW_COLOUR = 0xf0f4fa;
const ICE_COLOUR = 0xa9cbea;
const LAVA_COLOUR = 0xff7a1c;
const CORAL_COLOUR = 0xd8789c;
const ROCK_COLOUR = 0x858587;
/** Offsets into a tint sample. */
const [GRASS, FOLIAGE, WATER] = [0, 3, 6];

const COLOURS = new Map([
  [BLOCK.andesite, 0x8f9090],
  [BLOCK.tuff, 0x6e706a],
  [BLOCK.diorite, 0xb4b3b0],
  [BLOCK.gravel, 0x8d8782],
  [BLOCK.podzol, 0x66492a],
  [BLOCK.coarse_dirt, 0x7d5c3e],
  [BLOCK.moss_block, 0x5a8032],
  [BLOCK.mud, 0x4b433e],
  [BLOCK.clay, 0x9aa1ad],
  [BLOCK.sand, 0xe0cf9c],
  [BLOCK.sandstone, 0xd6c48e],
  [BLOCK.red_sand, 0xc4703a],
  [BLOCK.terracotta, 0x9e6144],
  [BLOCK.orange_terracotta, 0xac5c2c],
  [BLOCK.red_terracotta, 0x924232],
  [BLOCK.yellow_terracotta, 0xbf8a34],
  [BLOCK.brown_terracotta, 0x5c3e2c],
  [BLOCK.white_terracotta, 0xd2b3a0],
  [BLOCK.light_gray_terracotta, 0x8b6e63],
  [BLOCK.granite, 0x94756a],
  [BLOCK.calcite, 0xcfcec8],
  [BLOCK.smooth_basalt, 0x4c4c52],
  [BLOCK.blackstone, 0x302b31],
  [BLOCK.red_sandstone, 0xb06335],
  [BLOCK.snow_block, SNOW_COLOUR],
  [BLOCK.packed_ice, 0xb0d2f0],
  [BLOCK.blue_ice, 0x7fb2f0],
  [RED_LEAVES, 0xb03c28],
  [ORANGE_LEAVES, 0xd0741f],
  [GOLD_LEAVES, 0xd8ae30],
  [BIRCH.leaves, 0x7ba348],
  [SPRUCE.leaves, 0x33593f],
  [CHERRY.leaves, 0xeaa9c4],
]);

export function blend(out: Rgb, colour: number, amount: number): void {
  for (let channel = 0; channel < 3; channel++) {
    out[channel] = lerp(out[channel], (colour >> (16 - 8 * channel)) & 255, amount);
  }
}

/** How the land looks from afar, without generating blocks. */
export class SurfaceColours {
  private readonly tints: TintField;

  constructor(private readonly terrain: Terrain) {
    this.tints = new TintField(terrain);
  }

  /** The ground with its snow, or the water or ice over it. */
  ground(site: Site, out: Rgb): void {
    const ground = this.terrain.groundAt(site);
    const top = this.terrain.topBlockAt(site, ground);
    if (top === BLOCK.grass_block) this.blendTint(out, site, GRASS, 0.88, 1);
    else blend(out, ground?.snowy ? SNOW_COLOUR : (COLOURS.get(top) ?? ROCK_COLOUR), 1);
    if (site.height >= site.waterY) return;

    if (site.water === Water.lava) return blend(out, LAVA_COLOUR, 1);
    const depth = site.waterY - site.elevation;
    // Past the depth of a lake, it darkens more slowly.
    const darkness = 0.045 * depth - 0.038 * Math.max(depth - 12, 0);
    this.blendTint(out, site, WATER, 1.2 - darkness, 0.55 + 0.45 * smoothstep(0, 4, depth));
    blend(out, CORAL_COLOUR, 0.4 * site.reef * smoothstep(0.1, 0.6, site.patch));
    if (this.terrain.biomes[site.biome].frozen) blend(out, ICE_COLOUR, 0.8);
  }

  /** Blends a crown's colour into `out`. */
  leaves(site: Site, leaves: number, amount: number, out: Rgb): void {
    const own = COLOURS.get(leaves);
    if (own === undefined) this.blendTint(out, site, FOLIAGE, leaves === DARK_OAK.leaves ? 0.56 : 0.72, amount);
    else blend(out, own, amount);
  }

  private blendTint(out: Rgb, site: Site, kind: number, brightness: number, amount: number): void {
    const tints = this.tints.sample(site);
    for (let channel = 0; channel < 3; channel++) {
      out[channel] = lerp(out[channel], tints[kind + channel] * brightness, amount);
    }
  }
}
