import type { Pose } from '../../../../core/camera';
import { BIOME_NAMES } from '../../common/biome-names';
import { WATER_LEVEL } from '../levels';
import { BLOCK, LEAVES } from '../../common/palette';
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
} from '../../common/views/composition';
import { rateLandscape } from './landscape';
import { EYE_HEIGHT, isClear, type Scout } from '../../common/views/scout';
import { isSunlit, sideLight, sunlitShare, sunOdds } from '../../common/views/sunlight';

/** The search widens only if nothing nearer will do. */
const SEARCH_RADII = [280, 1120];
const SPOTS_PER_RADIUS = 14;
const SHORTLIST_LENGTH = 8;
const MIN_SUN_ODDS = 0.5;
/** The foreground: bearings and distances from the player. */
const FOREGROUND = [
  [0, 0],
  [-30, 6],
  [30, 6],
  [0, 11],
];
const TREE_SHADOW_BLOCKS = 32;
const LONGEST_TREE_SHADOW_BLOCKS = 100;
const PITCH = 0;
/** Degrees by which the best spot's heading may still be turned. */
const TURNS = [0, -18, 18];
const MAX_SLOPE = 0.5;
const MOUNTAINS = BIOME_NAMES.indexOf('mountains');
const GRASSLAND = BIOME_NAMES.indexOf('grassland');

function posesAt(scout: Scout, point: Point): Pose[] {
  const { height, slope } = scout.terrain.siteAt(point.x, point.z);
  if (height <= WATER_LEVEL || slope > MAX_SLOPE || sunOdds(scout, point) < MIN_SUN_ODDS) return [];
  const isOpen = (yaw: number): boolean =>
    [6, 16].every((distance) => {
      const { x, z } = ahead(point, yaw, distance);
      const groundAhead = scout.terrain.heightAt(x, z);
      return groundAhead <= height && (distance > 6 || groundAhead >= WATER_LEVEL);
    });
  return headings(10)
    .filter((yaw) => sideLight(yaw) > 0.45 && isOpen(yaw))
    .map((yaw) => poseAt(point, height + 1 + EYE_HEIGHT, yaw, PITCH));
}

function rateOutlook(scout: Scout, pose: Pose): number {
  const { x, z } = pointOf(pose);
  // From a rise the land ahead lies open. From level ground half the picture is the grass at one's feet.
  const below = ahead({ x, z }, pose.yaw, 28);
  const drop = pose.position[1] - Math.max(WATER_LEVEL, scout.terrain.heightAt(below.x, below.z));
  const site = scout.siteAt(x, z);
  const footing =
    0.5 * Number(site.biome === GRASSLAND) -
    // A shelf on a cliff has a view, but nowhere to walk.
    1.5 * Number(site.biome === MOUNTAINS) +
    1.4 * enough(drop, 12) -
    Number(scout.terrain.biomes[site.biome].frozen ?? false) -
    2 * scout.terrain.biomes[site.biome].treeCover(site);
  return footing + rateLandscape(scout, pose) - Math.hypot(x, z) / 600;
}

function canStand(scout: Scout, { position }: Pose): boolean {
  const [x, eyeY, z] = position;
  const feetY = Math.round(eyeY - EYE_HEIGHT);
  return !isClear(scout.blockAt(x, feetY - 1, z)) && isClear(scout.blockAt(x, feetY, z)) && scout.hasRoom(position);
}

function sunlitForeground(scout: Scout, pose: Pose): number {
  return share(FOREGROUND, ([bearing, distance]) => {
    const { x, z } = ahead(pointOf(pose), pose.yaw + bearing, distance);
    return isSunlit(scout, [x + 0.5, scout.terrain.heightAt(x, z) + 1.5, z + 0.5], TREE_SHADOW_BLOCKS);
  });
}

/** The exact answer, which is too dear to get for every candidate. */
function standsInSun(scout: Scout, { position: [x, eyeY, z] }: Pose): boolean {
  return isSunlit(scout, [x, eyeY - EYE_HEIGHT + 0.5, z], LONGEST_TREE_SHADOW_BLOCKS);
}

function ratePicture(scout: Scout, pose: Pose): number {
  const frame = scout.frame(pose, 28);
  const nearLeaves = share(frame, ({ state, distance }) => LEAVES.has(state) && distance < 26);
  const obstacles = share(
    frame,
    ({ distance, position }) => distance < 8 && position[1] > pose.position[1] - EYE_HEIGHT,
  );
  const water = share(frame, ({ state }) => state === BLOCK.water);
  const distant = share(frame, ({ distance }) => distance > 50 && distance < Infinity);
  const faults = 6 * (crowding(frame, 12) + nearLeaves) + 12 * obstacles + 3 * croppedSkyline(frame);
  const light = 3 * sunlitForeground(scout, pose) + 2.5 * sunlitShare(scout, frame);
  return rateOutlook(scout, pose) + light + enough(water, 0.07) + enough(distant, 0.15) - faults;
}

/** Dry, open, sunlit ground near the origin, with a view. */
export function findSpawn(scout: Scout): Pose | undefined {
  for (const radius of SEARCH_RADII) {
    // One heading for each spot, or a single fine spot with a tree in the way would fill the shortlist.
    const spots = [...outward(radius / SPOTS_PER_RADIUS, radius)].flatMap((point) => {
      const outlooks = posesAt(scout, point).map((pose) => ({ pose, rating: rateOutlook(scout, pose) }));
      return best(outlooks, 1, ({ rating }) => rating);
    });
    const shortlist: Pose[] = [];
    for (const { pose } of best(spots, Infinity, ({ rating }) => rating)) {
      if (canStand(scout, pose) && shortlist.push(pose) === SHORTLIST_LENGTH) break;
    }
    const ranked = best(shortlist, Infinity, (pose) => ratePicture(scout, pose));
    const winner = ranked.find((pose) => standsInSun(scout, pose)) ?? ranked.at(0);
    if (!winner) continue;
    const turned = TURNS.map((turn) => ({ ...winner, yaw: winner.yaw + turn }));
    return best(turned, 1, (pose) => ratePicture(scout, pose))[0];
  }
  return undefined;
}
