import { hash2, hashText, Random } from '../../../../core/random';
import { Site } from '../biome';
import type { ColumnBlocks } from '../column-blocks';
import { BLOCK } from '../palette';
import type { Terrain } from '../terrain';
import { Brush, type Feature } from './brush';

/** The world is tiled with cells this wide, and each holds at most one feature. */
export const FEATURE_CELL_BLOCKS = 6;
/** No shape has a longer reach. */
export const MAX_FEATURE_REACH = 11;
/** Roots keep off a cell's last row, so no two trunks touch. */
const ROOT_SPREAD_BLOCKS = FEATURE_CELL_BLOCKS - 1;
export const BARREN = new Set([BLOCK.sand, BLOCK.red_sand, BLOCK.gravel]);
const MAX_CACHED_CELLS = 8192;

/** Where no feature takes root. */
export interface Clearings {
  isCleared(x: number, z: number): boolean;
}

function gapTo({ west, north }: ColumnBlocks, x: number, z: number): number {
  return Math.max(Math.abs(x - west - 7.5), Math.abs(z - north - 7.5)) - 7.5;
}

/** Trees and clutter. Each is a pure function of its cell, and every column draws all those that reach into it. */
export class Features {
  private readonly seed: number;
  private readonly site = new Site();
  private readonly cache = new Map<number, Feature | null>();

  /** Without `entrances`, features don't keep clear of cave mouths. */
  constructor(
    private readonly terrain: Terrain,
    private readonly entrances?: { isNearMouth(x: number, z: number): boolean },
    private readonly clearings?: Clearings,
  ) {
    this.seed = hashText('features', terrain.seed);
  }

  inCell(cellX: number, cellZ: number): Feature | null {
    const feature = this.candidateIn(cellX, cellZ);
    return feature && this.isClear(feature) ? feature : null;
  }

  draw(blocks: ColumnBlocks): void {
    const { west, north } = blocks;
    const cellOf = (position: number): number => Math.floor(position / FEATURE_CELL_BLOCKS);
    // Every column visits cells in the same order, so overlapping crowns settle alike on both sides of a border.
    for (let cellZ = cellOf(north - MAX_FEATURE_REACH + 1); cellZ <= cellOf(north + 15 + MAX_FEATURE_REACH); cellZ++) {
      for (let cellX = cellOf(west - MAX_FEATURE_REACH + 1); cellX <= cellOf(west + 15 + MAX_FEATURE_REACH); cellX++) {
        const feature = this.candidateIn(cellX, cellZ, blocks);
        if (feature && gapTo(blocks, feature.x, feature.z) <= feature.shape.reach && this.isClear(feature))
          feature.shape.draw(new Brush(blocks, feature), new Random(feature.seed));
      }
    }
  }

  /** This is asked last, since it may have to plan the entrance of another region. */
  private isClear({ x, z }: Feature): boolean {
    return !this.entrances?.isNearMouth(x, z);
  }

  /** Given a column, it spares sampling the land at a root from which no shape would reach that. */
  private candidateIn(cellX: number, cellZ: number, blocks?: ColumnBlocks): Feature | null {
    const key = cellX * 0x1000000 + cellZ;
    let feature = this.cache.get(key);
    if (feature === undefined) {
      const seed = hash2(this.seed, cellX, cellZ);
      const random = new Random(~seed);
      const x = cellX * FEATURE_CELL_BLOCKS + random.integer(0, ROOT_SPREAD_BLOCKS - 1);
      const z = cellZ * FEATURE_CELL_BLOCKS + random.integer(0, ROOT_SPREAD_BLOCKS - 1);
      if (blocks && gapTo(blocks, x, z) > MAX_FEATURE_REACH) return null;
      if (this.cache.size >= MAX_CACHED_CELLS) this.cache.clear();
      this.cache.set(key, (feature = this.clearings?.isCleared(x, z) ? null : this.choose(x, z, seed, random)));
    }
    return feature;
  }

  private choose(x: number, z: number, seed: number, random: Random): Feature | null {
    const site = this.terrain.siteAt(x, z, this.site);
    const biome = this.terrain.biomes[site.biome];
    if (site.elevation < site.waterY + 0.7) {
      const shape = site.height < site.waterY && biome.inWater?.(site, random.next());
      return shape ? { x, y: (shape.floats ? site.waterY : site.height) + 1, z, seed, shape } : null;
    }

    const isTree = random.next() < biome.treeCover(site);
    const shape = isTree ? biome.tree(site, random.next()) : biome.clutter(site, random.next());
    if (!shape || site.slope > shape.maxSlope) return null;
    const ground = this.terrain.groundAt(site);
    if (!ground || (isTree && BARREN.has(ground.top))) return null;
    return { x, y: site.height + 1, z, seed, shape };
  }
}
