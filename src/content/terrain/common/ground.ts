import { type ColumnBlocks, LAYER_CELLS } from './column-blocks';
import { WORLD_HEIGHT } from './levels';
import { BLOCK } from './palette';
import type { Ground } from './biome';
import type { SiteGrid } from './site-grid';
import type { Terrain } from './terrain';

/** Lays bedrock, rock, soil and water, and notes each block column's cover in `grounds`, at `z * 16 + x`. */
export function layGround(terrain: Terrain, grid: SiteGrid, blocks: ColumnBlocks, grounds: (Ground | null)[]): void {
  const { states } = blocks;
  const { stone, water, ice } = BLOCK;
  let lowest = WORLD_HEIGHT;
  let highest = 0;
  // Up to `lowest`, the whole column is plain stone.
  for (const { height, waterY, biome } of grid.sites) {
    lowest = Math.min(lowest, terrain.biomes[biome].strata ? Math.min(height, terrain.strataFloor - 1) : height);
    highest = Math.max(highest, height, waterY);
  }
  blocks.fillLayers(0, 0, BLOCK.bedrock);
  blocks.fillLayers(1, lowest, stone);
  blocks.top = highest;

  for (let cell = 0; cell < LAYER_CELLS; cell++) {
    const site = grid.at(cell & 15, cell >> 4);
    const { height, waterY } = site;
    const { strata, frozen } = terrain.biomes[site.biome];
    const dip = strata ? strata.dip(site.x, site.z) : 0;
    for (let y = lowest + 1; y <= height; y++) {
      states[y * LAYER_CELLS + cell] = strata && y >= terrain.strataFloor ? strata.beds[y + dip] : stone;
    }

    const ground = (grounds[cell] = terrain.groundAt(site));
    if (ground) {
      for (let y = height - ground.soilDepth; y < height; y++) states[y * LAYER_CELLS + cell] = ground.soil;
      states[height * LAYER_CELLS + cell] = ground.top;
    }
    for (let y = height + 1; y <= waterY; y++) {
      states[y * LAYER_CELLS + cell] = frozen && y === waterY ? ice : water;
    }
  }
}
