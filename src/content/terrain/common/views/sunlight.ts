// Views are composed for 07:00, when a world starts. Shadows are then four times as long as what casts them.
import { lookDirection } from '../../../../core/camera';
import type { Vec3 } from '../../../../core/coordinates';
import { RADIANS_PER_DEGREE } from '../../../../core/math';
import { ahead, type Point, share } from './composition';
import type { Hit, Scout } from './scout';

/** Where the renderer puts the sun at that hour: in the east, a little to the south, and 13° up. */
const SUN_YAW = -83;
const SUN = lookDirection(SUN_YAW, -13);
const TREE_HEIGHT_BLOCKS = 17;
const TREE_SHADOW_SAMPLES = [6, 14, 24, 36, 50, 66];

/** Whether the sun reaches a point in the air. Trees within `exactBlocks` of it cast shadows too. */
export function isSunlit(scout: Scout, position: Vec3, exactBlocks: number): boolean {
  return scout.cast(position, SUN, exactBlocks).distance === Infinity;
}

/** Whether the sun reaches what a ray met. */
export function meetsSun(scout: Scout, { distance, outside }: Hit, exactBlocks: number): boolean {
  return distance < Infinity && isSunlit(scout, outside, exactBlocks);
}

/** How much of the land in the picture lies outside the shadows of hills. */
export function sunlitShare(scout: Scout, frame: readonly Hit[]): number {
  const samples = frame.filter(({ distance }, ray) => distance < Infinity && ray % 3 === 0);
  if (samples.length === 0) return 0;
  return share(samples, ({ position: [x, y, z] }) => isSunlit(scout, [x + 1, y + 2, z], 0));
}

/** The odds that the sun reaches the ground at a point, from the terrain and its tree cover alone. */
export function sunOdds(scout: Scout, point: Point): number {
  const y = scout.surfaceY(point.x, point.z) + 1.5;
  if (!isSunlit(scout, [point.x, y, point.z], 0)) return 0;
  let odds = 1;
  for (const distance of TREE_SHADOW_SAMPLES) {
    const { x, z } = ahead(point, SUN_YAW, distance);
    const site = scout.siteAt(x, z);
    if (site.height <= site.waterY || y + distance * SUN[1] > site.height + TREE_HEIGHT_BLOCKS) continue;
    odds *= 1 - scout.terrain.biomes[site.biome].treeCover(site);
  }
  return odds;
}

/** 1 where the sun rakes the scene from the side and a little behind, and 0 looking straight into it. */
export function sideLight(yaw: number): number {
  const towardSun = Math.cos((yaw - SUN_YAW) * RADIANS_PER_DEGREE);
  return 1 - Math.abs(towardSun + 0.35) / 1.35;
}
