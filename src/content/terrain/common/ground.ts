import { AIR } from '../../../engine/blocks/states';
import { type ColumnBlocks, LAYER_CELLS } from './column-blocks';
import { WORLD_HEIGHT } from './levels';
import { BLOCK } from './palette';
import type { Ground } from './biome';
import type { SiteGrid } from './site-grid';
import type { Terrain } from './terrain';
import { fluidOf, surfaceOf } from './waters';

/** A glacier's ice, which is bluer the deeper it lies. */
export function iceAt(depth: number): number {
  return depth < 3 ? BLOCK.packed_ice : BLOCK.blue_ice;
}

/** Lays bedrock, rock, soil and water, and notes each block column's cover in `grounds`, at `z * 16 + x`. */
export function layGround(terrain: Terrain, grid: SiteGrid, blocks: ColumnBlocks, grounds: (Ground | null)[]): void {
  const { states } = blocks;
  const { stone } = BLOCK;
  const { strataFloor } = terrain;
  let lowest = WORLD_HEIGHT;
  let highest = 0;
  // Up to `lowest`, the whole column is plain stone.
  for (const { height, waterY, fallY, biome } of grid.sites) {
    lowest = Math.min(lowest, terrain.biomes[biome].strata ? Math.min(height, strataFloor - 1) : height);
    highest = Math.max(highest, height, waterY, fallY);
  }
  blocks.fillLayers(0, 0, BLOCK.bedrock);
  blocks.fillLayers(1, lowest, stone);
  blocks.top = highest;

  for (let cell = 0; cell < LAYER_CELLS; cell++) {
    const site = grid.at(cell & 15, cell >> 4);
    const { height, waterY, fallY } = site;
    const biome = terrain.biomes[site.biome];
    const { strata } = biome;
    const lastStone = strata ? Math.min(height, strataFloor - 1) : height;
    for (let y = lowest + 1; y <= lastStone; y++) states[y * LAYER_CELLS + cell] = stone;
    if (strata && height > lastStone) {
      const { beds } = strata;
      const dip = strata.dip(site.x, site.z) | 0;
      for (let y = strataFloor; y <= height; y++) states[y * LAYER_CELLS + cell] = beds[y + dip];
    }

    for (let depth = 0; depth < site.ice; depth++) states[(height - depth) * LAYER_CELLS + cell] = iceAt(depth);

    const ground = (grounds[cell] = terrain.groundAt(site));
    if (ground) {
      for (let y = height - ground.soilDepth; y < height; y++) states[y * LAYER_CELLS + cell] = ground.soil;
      states[height * LAYER_CELLS + cell] = ground.top;
    }
    for (let y = site.hollowBottom; y < site.hollowTop; y++)
      states[y * LAYER_CELLS + cell] = y > terrain.seaY ? AIR : BLOCK.water;
    if (height >= waterY) continue;
    const { still, falling, spilling } = fluidOf(site);
    for (let y = height + 1; y < waterY; y++) states[y * LAYER_CELLS + cell] = still;
    states[waterY * LAYER_CELLS + cell] = surfaceOf(site, biome);
    for (let y = waterY + 1; y <= fallY; y++) states[y * LAYER_CELLS + cell] = y < fallY ? falling : spilling;
  }
}
