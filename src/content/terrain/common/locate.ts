import { Site } from './biome';
import { BIOME_NAMES, type BiomeName } from './biome-names';
import type { Terrain } from './terrain';

/** Several times the furthest that any biome lies from anywhere. */
const MAX_RINGS = 256;
/** Far enough in that the biome is all round, not just underfoot. */
const MIN_WEIGHT = 0.97;

/** A place well inside a biome, and dry unless that is the ocean, on the nearest square ring round (x, z) that has one. */
export function locateBiome(
  terrain: Terrain,
  name: BiomeName,
  x: number,
  z: number,
  stepBlocks = 32,
): { x: number; z: number } | null {
  const biome = BIOME_NAMES.indexOf(name);
  if (biome >= terrain.biomes.length) return null;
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
        const [placeX, placeZ] = [x + stepX * stepBlocks, z + stepZ * stepBlocks];
        // The climate alone is much quicker to sample.
        terrain.climate.sample(placeX, placeZ);
        if (terrain.climate.weights[biome] < MIN_WEIGHT) continue;
        terrain.survey(placeX, placeZ, site);
        const isAsWet = name === 'ocean' ? site.height < site.waterY - 3 : site.height >= site.waterY;
        if (site.biome === biome && isAsWet) return { x: placeX, z: placeZ };
      }
    }
  }
  return null;
}
