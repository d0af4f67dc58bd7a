import type { Pose } from '../../../../core/camera';
import { BIOME_NAMES } from '../../common/biome-names';
import { WATER_LEVEL } from '../levels';
import { ahead, enough, pointOf } from '../../common/views/composition';
import type { Scout } from '../../common/views/scout';
import { sideLight } from '../../common/views/sunlight';

const DISTANCES = [35, 65, 100, 135, 170];
const BEARINGS = [-34, -11, 11, 34];
const SAMPLES = DISTANCES.length * BEARINGS.length;

/** Rates the land ahead of a pose for water, woods, heights and a mix of biomes, from a few samples of the terrain. */
export function rateLandscape(scout: Scout, pose: Pose): number {
  const biomeSamples = BIOME_NAMES.map(() => 0);
  let [water, woods, farHeight, nearHeight] = [0, 0, 0, 0];
  for (const distance of DISTANCES) {
    for (const bearing of BEARINGS) {
      const { x, z } = ahead(pointOf(pose), pose.yaw + bearing, distance);
      const site = scout.siteAt(x, z);
      const biome = scout.terrain.biomes[site.biome];
      biomeSamples[site.biome]++;
      if (site.height >= WATER_LEVEL) woods += biome.treeCover(site);
      else if (!biome.frozen && distance < 120) water++;
      if (distance < 80) nearHeight = Math.max(nearHeight, site.height);
      else farHeight = Math.max(farHeight, site.height);
    }
  }
  const variety = 1 - biomeSamples.reduce((sum, count) => sum + (count / SAMPLES) ** 2, 0);
  const blocksTheView = Math.max(0, nearHeight + 3 - pose.position[1]);
  return (
    1.2 * enough(water, 4) +
    enough(woods / SAMPLES, 0.16) +
    1.7 * enough(farHeight - WATER_LEVEL, 95) +
    1.3 * variety +
    0.6 * sideLight(pose.yaw) -
    0.09 * blocksTheView
  );
}
