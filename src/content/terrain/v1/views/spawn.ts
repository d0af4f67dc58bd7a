import type { Pose } from '../../../../core/camera';
import { BIOME_NAMES } from '../../common/biome-names';
import { WATER_LEVEL } from '../levels';
import { BLOCK } from '../../common/palette';
import {
  ahead,
  best,
  enough,
  headings,
  outward,
  type Point,
  pointOf,
  poseAt,
  share,
} from '../../common/views/composition';
import { rateLandscape } from './landscape';
import { EYE_HEIGHT, type Scout } from '../../common/views/scout';
import { canStand, rateFaults, standsInSun, sunlitForeground } from '../../common/views/standing';
import { sideLight, sunlitShare, sunOdds } from '../../common/views/sunlight';

/** The search widens only if nothing nearer will do. */
const SEARCH_RADII = [280, 1120];
const SPOTS_PER_RADIUS = 14;
const SHORTLIST_LENGTH = 8;
const MIN_SUN_ODDS = 0.5;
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

function ratePicture(scout: Scout, pose: Pose): number {
  const frame = scout.frame(pose, 28);
  const water = share(frame, ({ state }) => state === BLOCK.water);
  const distant = share(frame, ({ distance }) => distance > 50 && distance < Infinity);
  const light = 3 * sunlitForeground(scout, pose) + 2.5 * sunlitShare(scout, frame);
  return rateOutlook(scout, pose) + light + enough(water, 0.07) + enough(distant, 0.15) - rateFaults(frame, pose);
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
