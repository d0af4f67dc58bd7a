import type { Pose } from '../../core/camera';
import { BIOME_NAMES } from '../biomes/names';
import { WATER_LEVEL } from '../levels';
import { BLOCK, LEAVES } from '../palette';
import {
  ahead,
  best,
  croppedSkyline,
  crowding,
  enough,
  headings,
  outward,
  type Point,
  pointOf,
  poseAt,
  share,
} from './composition';
import { sunlitShare } from './composition';
import { rateLandscape } from './landscape';
import { EYE_HEIGHT, isClear, type Scout } from './scout';

/** The search widens only if nothing nearer will do. */
const SEARCH_RADII = [280, 1120];
const SPOTS_PER_RADIUS = 10;
const SHORTLIST_LENGTH = 12;
const MAX_SLOPE = 0.5;
const GRASSLAND = BIOME_NAMES.indexOf('grassland');

function posesAt(scout: Scout, point: Point): Pose[] {
  const { height, slope } = scout.terrain.siteAt(point.x, point.z);
  if (height <= WATER_LEVEL || slope > MAX_SLOPE) return [];
  const isOpen = (yaw: number): boolean =>
    [6, 16].every((distance) => {
      const { x, z } = ahead(point, yaw, distance);
      const groundAhead = scout.terrain.heightAt(x, z);
      return groundAhead <= height && (distance > 6 || groundAhead >= WATER_LEVEL);
    });
  return headings(8)
    .filter(isOpen)
    .map((yaw) => poseAt(point, height + 1 + EYE_HEIGHT, yaw, 1));
}

function rateOutlook(scout: Scout, pose: Pose): number {
  const { x, z } = pointOf(pose);
  const site = scout.siteAt(x, z);
  const footing =
    0.5 * Number(site.biome === GRASSLAND) +
    0.6 * enough(site.height - WATER_LEVEL, 12) -
    Number(scout.terrain.biomes[site.biome].frozen ?? false) -
    2 * scout.terrain.biomes[site.biome].treeCover(site);
  return footing + rateLandscape(scout, pose) - Math.hypot(x, z) / 600;
}

function canStand(scout: Scout, { position }: Pose): boolean {
  const [x, eyeY, z] = position;
  const feetY = Math.round(eyeY - EYE_HEIGHT);
  return !isClear(scout.blockAt(x, feetY - 1, z)) && isClear(scout.blockAt(x, feetY, z)) && scout.hasRoom(position);
}

/** Dry, open ground near the origin, with a view. */
export function findSpawn(scout: Scout): Pose | undefined {
  for (const radius of SEARCH_RADII) {
    const poses = [...outward(radius / SPOTS_PER_RADIUS, radius)].flatMap((point) => posesAt(scout, point));
    const shortlist: Pose[] = [];
    for (const pose of best(poses, Infinity, (pose) => rateOutlook(scout, pose))) {
      if (canStand(scout, pose) && shortlist.push(pose) === SHORTLIST_LENGTH) break;
    }
    const [winner] = best(shortlist, 1, (pose) => {
      const frame = scout.frame(pose, 36);
      const nearLeaves = share(frame, ({ state, distance }) => LEAVES.has(state) && distance < 26);
      const water = share(frame, ({ state }) => state === BLOCK.water);
      const distant = share(frame, ({ distance }) => distance > 50 && distance < Infinity);
      const faults = 6 * crowding(frame, 12) + 6 * nearLeaves + 2 * croppedSkyline(frame);
      return (
        rateOutlook(scout, pose) +
        1.5 * sunlitShare(scout, frame) +
        enough(water, 0.07) +
        enough(distant, 0.15) -
        faults
      );
    });
    if (winner) return winner;
  }
  return undefined;
}
