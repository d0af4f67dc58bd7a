import type { Pose } from '../../../../core/camera';
import { BLOCK, LEAVES } from '../palette';
import {
  ahead,
  best,
  croppedSkyline,
  crowding,
  enough,
  firstPlaces,
  headings,
  outward,
  type Point,
  poseAt,
  share,
} from './composition';
import { EYE_HEIGHT, type Scout } from './scout';
import { sideLight, sunlitShare } from './sunlight';

const MAX_CROSSING_BLOCKS = 110;
const IDEAL_CROSSING_BLOCKS = 52;
/** Land that rises more steeply than this from the eye leaves no sky over it. */
const MAX_BACKDROP_GRADE = 0.5;
/** Above a standing eye, as the water would otherwise be seen too nearly edge-on. */
const TRIPOD_BLOCKS = 1.5;

/** The middles of the nearest lakes that are deep and not frozen. */
export function findOpenWater(scout: Scout, count: number, minDepth: number): Point[] {
  return firstPlaces(outward(28, 8000), count, 50, ({ x, z }) => {
    const site = scout.siteAt(x, z);
    return site.height <= site.waterY - minDepth && !scout.terrain.biomes[site.biome].frozen;
  });
}

function distanceToLand(scout: Scout, from: Point, yaw: number): number {
  for (let distance = 2; distance < MAX_CROSSING_BLOCKS; distance += 2) {
    const { x, z } = ahead(from, yaw, distance);
    if (scout.terrain.heightAt(x, z) >= scout.terrain.waterAt(x, z)) return distance;
  }
  return Infinity;
}

interface Shot {
  pose: Pose;
  /** A rating of the far shore, from the terrain alone. */
  promise: number;
}

function shotAcross(scout: Scout, middle: Point, yaw: number): Shot | [] {
  const behind = distanceToLand(scout, middle, yaw + 180);
  const crossing = behind + distanceToLand(scout, middle, yaw);
  if (crossing > MAX_CROSSING_BLOCKS) return [];
  const shore = ahead(middle, yaw + 180, behind);
  const waterY = scout.terrain.waterAt(middle.x, middle.z);
  let [woods, backdrop, steepest, ice] = [0, 0, 0, 0];
  for (const bearing of [-28, -14, 0, 14, 28]) {
    for (const beyond of [8, 22, 55, 90, 125]) {
      const { x, z } = ahead(shore, yaw + bearing, crossing + beyond);
      const site = scout.siteAt(x, z);
      const biome = scout.terrain.biomes[site.biome];
      if (beyond < 30 && site.height > waterY) woods += biome.treeCover(site) / 10;
      if (biome.frozen) ice += 0.05;
      steepest = Math.max(steepest, (site.height - waterY) / (crossing + beyond));
      backdrop = Math.max(backdrop, site.height - waterY);
    }
  }
  const promise =
    2 * enough(woods, 0.35) +
    1.6 * enough(backdrop, 90) +
    0.7 * sideLight(yaw) -
    ice -
    6 * Math.max(0, steepest - MAX_BACKDROP_GRADE) -
    Math.abs(crossing - IDEAL_CROSSING_BLOCKS) / 35;
  const eyeY = scout.terrain.heightAt(shore.x, shore.z) + 1 + EYE_HEIGHT + TRIPOD_BLOCKS;
  return { pose: poseAt(shore, eyeY, yaw, 3), promise };
}

/** From the shore, over open water to wooded land. */
export function findLake(scout: Scout): Pose | undefined {
  const shots = findOpenWater(scout, 80, 5).flatMap((middle) =>
    headings(10).flatMap((yaw) => shotAcross(scout, middle, yaw)),
  );
  const shortlist = best(shots, 12, ({ promise }) => promise);
  return best(shortlist, 1, ({ pose, promise }) => {
    if (!scout.hasRoom(pose.position)) return -Infinity;
    const frame = scout.frame(pose, 28);
    const water = share(frame, ({ state }) => state === BLOCK.water);
    const nearLeaves = share(frame, ({ state, distance }) => LEAVES.has(state) && distance < 14);
    return (
      promise +
      1.5 * sunlitShare(scout, frame) +
      4 * enough(water, 0.45) -
      3 * croppedSkyline(frame) -
      10 * nearLeaves -
      10 * crowding(frame, 6)
    );
  }).at(0)?.pose;
}
