import type { Vec3 } from '../../../../core/coordinates';
import { hash2, hash3, pick, toUnit } from '../../../../core/random';
import { BIOME_NAMES, type BiomeName } from '../biome-names';
import type { ColumnBlocks, Span } from '../column-blocks';
import { BLOCK } from '../palette';
import type { Terrain } from '../terrain';

/** Under the clearing that is kept round a mouth, so that the rock meets no tree and stays in its region. */
const RADIUS_BLOCKS = 7;
const HEIGHT_BLOCKS = 6;
const SOIL_BLOCKS = 3;
/** The rock stands where the tunnel's floor is this deep, which leaves it a roof. */
const FLOOR_DEPTH_BLOCKS = 5;
/** No rock stands this near the tunnel's head, where it would bar the way out. */
const PORCH_BLOCKS = 5;

const GREY = [BLOCK.stone, BLOCK.stone, BLOCK.andesite, BLOCK.cobblestone];
const MOSSY = [BLOCK.stone, BLOCK.stone, BLOCK.andesite, BLOCK.mossy_cobblestone, BLOCK.mossy_cobblestone];

const OUTCROP_ROCKS: Record<BiomeName, readonly number[]> = {
  snowy_taiga: GREY,
  mountains: GREY,
  forest: MOSSY,
  wetland: MOSSY,
  grassland: MOSSY,
  desert: [BLOCK.sandstone],
  badlands: [BLOCK.red_sandstone, BLOCK.terracotta],
  ocean: GREY,
  jungle: MOSSY,
  autumn_wood: MOSSY,
  glacier: GREY,
  volcano: GREY,
};

/** A knoll of rock for a tunnel to cut an arch through. A bare hole in the turf can't be seen from the ground. */
export function planOutcrop(terrain: Terrain, route: Vec3[]): Span[] {
  const lastDeepStep = route.findLastIndex(([x, y, z]) => y + FLOOR_DEPTH_BLOCKS <= terrain.heightAt(x, z));
  const [centreX, , centreZ] = route[lastDeepStep + 1];
  const [headX, , headZ] = route[route.length - 1];
  const spans: Span[] = [];
  for (let z = centreZ - RADIUS_BLOCKS; z <= centreZ + RADIUS_BLOCKS; z++) {
    for (let x = centreX - RADIUS_BLOCKS; x <= centreX + RADIUS_BLOCKS; x++) {
      const outward = ((x - centreX) * (x - centreX) + (z - centreZ) * (z - centreZ)) / (RADIUS_BLOCKS * RADIUS_BLOCKS);
      const room = 1 - outward - 0.3 * toUnit(hash2(terrain.seed, x >> 1, z >> 1));
      if (room <= 0 || (x - headX) * (x - headX) + (z - headZ) * (z - headZ) < PORCH_BLOCKS * PORCH_BLOCKS) continue;
      const height = terrain.heightAt(x, z);
      if (height < terrain.waterAt(x, z)) continue;
      spans.push({ x, z, bottom: height - SOIL_BLOCKS, top: height + Math.round(HEIGHT_BLOCKS * room) });
    }
  }
  return spans;
}

export function drawOutcrop(seed: number, terrain: Terrain, outcrop: Span[], blocks: ColumnBlocks): void {
  for (const { x, z, bottom, top } of outcrop) {
    if (!blocks.contains(x, z)) continue;
    const rocks = OUTCROP_ROCKS[BIOME_NAMES[terrain.siteAt(x, z).biome]];
    for (let y = bottom; y <= top; y++) blocks.set(x, y, z, pick(rocks, toUnit(hash3(seed, x >> 1, y, z >> 1))));
  }
}
