import type { Pose } from '../../../../core/camera';
import { BIOME_NAMES } from '../biome-names';
import { HIGH_BIRCH, HIGH_OAK } from '../features/broadleaves';
import { BIRCH, CHERRY, DARK_OAK, LEAVES, OAK } from '../palette';
import {
  ahead,
  best,
  crowding,
  enough,
  firstPlaces,
  headings,
  outlineShare,
  outward,
  type Point,
  pointOf,
  poseAt,
  share,
  skyShare,
} from './composition';
import { EYE_HEIGHT, type Hit, type Scout } from './scout';
import { meetsSun, sideLight, sunOdds } from './sunlight';

const FOREST = BIOME_NAMES.indexOf('forest');
const WOODS = [OAK, BIRCH, DARK_OAK, CHERRY];
const TRUNKS = new Set(WOODS.map(({ log }) => log.y));
const DEPTH_BLOCKS = 52;
const TREE_SHADOW_BLOCKS = 44;
const PITCH = -7;

/** The cover of the tall trees of old stands, under which one can see far. */
function highCoverAt(scout: Scout, { x, z }: Point): number {
  const site = scout.siteAt(x, z);
  if (site.biome !== FOREST || site.height <= site.waterY) return 0;
  const forest = scout.terrain.biomes[FOREST];
  return [HIGH_OAK, HIGH_BIRCH].includes(forest.tree(site, 0.5)) ? forest.treeCover(site) : 0;
}

/** The edge of an old stand, open toward the sun. */
function isGlade(scout: Scout, point: Point): boolean {
  return highCoverAt(scout, point) > 0.03 && sunOdds(scout, point) > 0.4;
}

/** Rates the trees and the light ahead from the terrain alone. */
function rateStand(scout: Scout, pose: Pose): number {
  const points = [-30, 0, 30].flatMap((bearing) =>
    [14, 30, 50].map((distance) => ahead(pointOf(pose), pose.yaw + bearing, distance)),
  );
  const wooded = share(points, (point) => highCoverAt(scout, point) > 0.25);
  // Ground that falls away shows the crowns edge-on, and ground that climbs steeply closes the view.
  const level = share(points, ({ x, z }) => Math.abs(scout.terrain.heightAt(x, z) - pose.position[1] + 2) < 4);
  return 2 * wooded + level + sideLight(pose.yaw);
}

function rate(scout: Scout, pose: Pose): number {
  const frame = scout.frame(pose, DEPTH_BLOCKS);
  const isFloor = ({ state }: Hit): boolean => !LEAVES.has(state) && !TRUNKS.has(state);
  const leaves = share(frame, ({ state }) => LEAVES.has(state));
  const trunks = share(frame, ({ state }) => TRUNKS.has(state));
  const nearLeaves = share(frame, ({ state, distance }) => distance < 13 && LEAVES.has(state));
  const nearTrunks = share(frame, ({ state, distance }) => distance < 6 && TRUNKS.has(state));
  const depth = share(frame, ({ distance }) => distance > 28 && distance < Infinity);
  const species = WOODS.filter((wood) => share(frame, ({ state }) => state === wood.leaves) > 0.04).length;
  const sunlit = frame.filter((hit) => hit.distance <= DEPTH_BLOCKS && meetsSun(scout, hit, TREE_SHADOW_BLOCKS));
  return (
    2 * enough(leaves, 0.33) +
    1.5 * enough(trunks, 0.14) +
    enough(depth, 0.25) +
    0.3 * species +
    2 * enough(sunlit.length / frame.length, 0.35) +
    1.5 * enough(sunlit.filter(isFloor).length / frame.length, 0.15) +
    enough(outlineShare(frame), 0.35) +
    0.6 * sideLight(pose.yaw) -
    3 * Math.abs(skyShare(frame) - 0.14) -
    8 * (nearLeaves + nearTrunks) -
    4 * crowding(frame, 8)
  );
}

/** From a glade into an old stand, with the sun slanting in between the trunks. */
export function findForest(scout: Scout, searchStep = 12): Pose | undefined {
  const glades = firstPlaces(outward(searchStep, 8000), 60, 20, (point) => isGlade(scout, point));
  const poses = glades.flatMap((glade) =>
    headings(10).map((yaw) => poseAt(glade, scout.terrain.heightAt(glade.x, glade.z) + 2 + EYE_HEIGHT, yaw, PITCH)),
  );
  const shortlist = best(poses, 20, (pose) => rateStand(scout, pose));
  return best(shortlist, 1, (pose) => (scout.hasRoom(pose.position) ? rate(scout, pose) : -Infinity))[0];
}
