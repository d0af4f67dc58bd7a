import { hash2, hashText, toUnit } from '../../../core/random';
import { AIR, findState } from '../../../engine/blocks/states';
import type { Ground, Site } from './biome';
import { type ColumnBlocks, LAYER_CELLS } from './column-blocks';
import { BLOCK, LEAVES, SNOW_LAYERS, SNOWY_GRASS } from './palette';
import type { SiteGrid } from './site-grid';
import type { Terrain } from './terrain';
import { SIDES } from './waters';

const UPPER_HALVES = new Map(
  (['tall_grass', 'large_fern'] as const).map((name) => [BLOCK[name], findState(name, { half: 'upper' })]),
);
const CANE_SOILS = new Set([BLOCK.grass_block, BLOCK.sand, BLOCK.red_sand, BLOCK.mud]);
const TALLEST_KELP = 18;
/** The share of a crown's top that keeps its snow. The gaps let the tree's colour show. */
const CROWN_SNOW_SHARE = 0.8;

export function crownSnowOver(ground: Ground | null): number {
  return ground?.snowy ? (ground.crownSnowShare ?? CROWN_SNOW_SHARE) : 0;
}

/** What grows in and beside water. */
export interface WaterPlants {
  /** The plant for a bed, or air. A lily pad floats, and kelp grows tall. */
  plant(site: Site, roll: number): number;
  /** Whether sugar cane lines the water's edge here. */
  hasCane(site: Site): boolean;
}

/** Plants and snow: what stands in a single block column. It goes on after the trees, into the room they leave. */
export class GroundCover {
  private readonly seed: number;

  constructor(
    private readonly terrain: Terrain,
    private readonly grid: SiteGrid,
    private readonly blocks: ColumnBlocks,
    private readonly waterPlants: WaterPlants,
  ) {
    this.seed = hashText('plants', terrain.seed);
  }

  grow(grounds: readonly (Ground | null)[]): void {
    const { blocks } = this;
    for (let cell = 0; cell < LAYER_CELLS; cell++) {
      const site = this.grid.at(cell & 15, cell >> 4);
      const { x, z, height } = site;
      const ground = grounds[cell];
      const roll = toUnit(hash2(this.seed, x, z));
      if (height < site.waterY) this.growInWater(site, roll);
      if (height < site.waterY || !ground) continue;

      // A cave mouth may have taken the ground away, or a feature may stand on it.
      const isOpen = blocks.get(x, height, z) === ground.top && blocks.get(x, height + 1, z) === AIR;
      if (isOpen && !this.growCane(site, ground, roll)) this.growOnLand(site, ground, roll);
      if (ground.snowy) this.snowOn(site, ground, roll);
    }
  }

  private growOnLand(site: Site, ground: Ground, roll: number): void {
    const { blocks } = this;
    const { x, z, height } = site;
    if (ground.top === BLOCK.snow_block) return;
    const biome = this.terrain.biomes[site.biome];
    const inlay = biome.inlay?.(site);
    if (inlay) return blocks.set(x, height, z, inlay);
    const plant = biome.plant(site, ground.top, roll);
    if (plant === AIR) return;
    const upperHalf = UPPER_HALVES.get(plant);
    if (upperHalf !== undefined) {
      if (blocks.get(x, height + 2, z) !== AIR) return;
      blocks.set(x, height + 2, z, upperHalf);
    }
    blocks.set(x, height + 1, z, plant);
  }

  private growCane(site: Site, ground: Ground, roll: number): boolean {
    const { x, z, height } = site;
    if (height !== site.waterY || roll > 0.55 || !CANE_SOILS.has(ground.top)) return false;
    if (!this.waterPlants.hasCane(site)) return false;
    if (!this.isBesideWater(site)) return false;
    const tip = height + 2 + Math.floor(roll * 4.4);
    for (let y = height + 1; y <= tip && this.blocks.get(x, y, z) === AIR; y++) {
      this.blocks.set(x, y, z, BLOCK.sugar_cane);
    }
    return true;
  }

  private isBesideWater({ x, z, waterY }: Site): boolean {
    for (const side of SIDES) if (this.grid.heightAt((x & 15) + side[0], (z & 15) + side[1]) < waterY) return true;
    return false;
  }

  private growInWater(site: Site, roll: number): void {
    const { blocks } = this;
    const { x, z, height } = site;
    if (roll > 0.4 || this.terrain.biomes[site.biome].frozen || blocks.get(x, height + 1, z) !== BLOCK.water) return;
    const plant = this.waterPlants.plant(site, roll);
    if (plant === BLOCK.lily_pad) {
      if (blocks.get(x, site.waterY + 1, z) === AIR) blocks.set(x, site.waterY + 1, z, plant);
    } else if (plant === BLOCK.kelp) {
      // Kelp stops short of the surface, which stays clear for reflections.
      let tip = height + 1;
      const limit = tip + 1 + Math.floor(((roll * 997) % 1) * Math.min(site.waterY - height - 3, TALLEST_KELP));
      while (tip < limit && blocks.get(x, tip + 1, z) === BLOCK.water) blocks.set(x, tip++, z, BLOCK.kelp_plant);
      blocks.set(x, tip, z, plant);
    } else if (plant !== AIR) {
      blocks.set(x, height + 1, z, plant);
    }
  }

  private snowOn({ x, z, height, elevation }: Site, ground: Ground, roll: number): void {
    const { blocks } = this;
    const top = blocks.get(x, height, z);
    if (top !== AIR && blocks.get(x, height + 1, z) === AIR) {
      // The layers make up part of what rounding the height down took away, so drifts soften the steps.
      blocks.set(x, height + 1, z, SNOW_LAYERS[ground.snowLayers ?? 1 + 2 * Math.floor((elevation - height) * 3)]);
    } else if (top === SNOWY_GRASS) {
      blocks.set(x, height, z, BLOCK.grass_block);
    }

    let y = blocks.top;
    while (y > height && blocks.get(x, y, z) === AIR) y--;
    if (roll < crownSnowOver(ground) && LEAVES.has(blocks.get(x, y, z))) blocks.set(x, y + 1, z, SNOW_LAYERS[1]);
  }
}
