import { BIOME_NAMES } from '../../src/content/terrain/common/biome-names';
import { LANDMARK_KINDS } from '../../src/content/terrain/common/landmarks';
import type { Generator } from '../../src/engine/world/generator';

const SEARCH_RADII = [600, 2000, 6000];

/** The x and z of a column in each biome and in each kind of landmark, as near to a point as they are found. */
export function sampleColumns(generator: Generator, x: number, z: number): Map<string, [number, number]> {
  const columns = new Map<string, [number, number]>();
  for (const biome of BIOME_NAMES) {
    const place = generator.locate(biome, x, z);
    if (place) columns.set(biome, [place.x >> 4, place.z >> 4]);
  }
  for (const kind of LANDMARK_KINDS) {
    for (const radius of SEARCH_RADII) {
      const [landmark] = generator.findLandmarks?.({ x, z, radius, kinds: [kind] }) ?? [];
      if (!landmark) continue;
      columns.set(kind, [landmark.top[0] >> 4, landmark.top[2] >> 4]);
      break;
    }
  }
  return columns;
}
