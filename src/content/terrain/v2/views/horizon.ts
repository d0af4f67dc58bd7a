import type { Pose } from '../../../../core/camera';
import { ahead, enough, pointOf } from '../../common/views/composition';
import type { Scout } from '../../common/views/scout';

const DISTANCES = [60, 130, 230, 360, 540, 780, 1100, 1500, 2100];
const BEARINGS = [-34, -11, 11, 34];
const SAMPLES = DISTANCES.length * BEARINGS.length;
/** Heights that stand this far above the sea have rock and snow on them. */
const MOUNTAIN_BLOCKS = 120;
/** Land that rises more steeply than this from the eye shuts the view in. */
const STEEPEST_SKYLINE = 0.36;

/** Rates what can be seen ahead of a pose, out to two kilometres: water, woods, mountains and depth. It is at most 7. */
export function rateHorizon(scout: Scout, pose: Pose): number {
  const { seaY, biomes } = scout.terrain;
  const seenBiomes = new Set<number>();
  let [seen, water, woods, mountains, steepest] = [0, 0, 0, 0, 0];
  for (const bearing of BEARINGS) {
    let skyline = -Infinity;
    for (const distance of DISTANCES) {
      const { x, z } = ahead(pointOf(pose), pose.yaw + bearing, distance);
      const site = scout.siteAt(x, z);
      const grade = (Math.max(site.height, site.waterY) - pose.position[1]) / distance;
      if (grade < skyline) continue;
      skyline = grade;
      seen++;
      seenBiomes.add(site.biome);
      if (site.height >= site.waterY) woods += biomes[site.biome].treeCover(site);
      else if (distance < 800) water++;
      // As large as they look from their foot.
      if (site.height > seaY + MOUNTAIN_BLOCKS) mountains += (site.height - seaY) / Math.max(distance, 700);
    }
    steepest = Math.max(steepest, skyline);
  }
  return (
    1.5 * enough(water, 3) +
    enough(woods / SAMPLES, 0.08) +
    2.7 * enough(mountains, 0.7) +
    enough(seen / SAMPLES, 0.7) +
    0.8 * enough(seenBiomes.size, 4) -
    3 * Math.max(0, water / SAMPLES - 0.3) -
    10 * Math.max(0, steepest - STEEPEST_SKYLINE)
  );
}
