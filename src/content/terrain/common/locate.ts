import { Site } from './biome';
import { BIOME_NAMES, type BiomeName } from './biome-names';
import type { Terrain } from './terrain';

const STEP_BLOCKS = 32;
/** Several times the furthest that any biome lies from anywhere. */
const MAX_RINGS = 256;
/** Far enough in that the biome is all round, not just underfoot. */
const MIN_WEIGHT = 0.97;

/** A dry place well inside a biome, on the nearest square ring round (x, z) that has one. */
export function locateBiome(terrain: Terrain, biome: BiomeName, x: number, z: number): { x: number; z: number } | null {
  const site = new Site();
  for (let ring = 0; ring <= MAX_RINGS; ring++) {
    // From the middle of each side outward, which is nearest first.
    for (let along = 0; along <= ring; along = along > 0 ? -along : 1 - along) {
      for (const [stepX, stepZ] of [
        [along, ring],
        [along, -ring],
        [ring, along],
        [-ring, along],
      ]) {
        terrain.survey(x + stepX * STEP_BLOCKS, z + stepZ * STEP_BLOCKS, site);
        if (BIOME_NAMES[site.biome] === biome && site.weight >= MIN_WEIGHT && site.height >= site.waterY)
          return { x: site.x, z: site.z };
      }
    }
  }
  return null;
}
