import type { Landmark } from '../../../../api/world';
import { lookAt, type Pose } from '../../../../core/camera';
import type { Vec3 } from '../../../../core/coordinates';
import { clamp, lerp } from '../../../../core/math';
import { FEATURE_CELL_BLOCKS } from '../../common/features/features';
import { clearsLand, findLandmarks } from '../../common/landmarks';
import { RANGE } from '../../common/levels';
import { ahead, best, enough, headings, type Point, poseAt, share } from '../../common/views/composition';
import { EYE_HEIGHT, Scout } from '../../common/views/scout';
import { canStand, rateFaults, sunlitForeground } from '../../common/views/standing';
import { sideLight, sunOdds } from '../../common/views/sunlight';
import type { NaturalWorld } from '../natural-world';
import { rateHorizon } from './horizon';

/** The search widens, and takes in other things than villages, only if nothing nearer will do. */
const SEARCHES = [
  { radius: 900, kinds: ['village'] },
  { radius: 2000, kinds: ['village', 'tower', 'ruin'] },
  { radius: 6000, kinds: ['village', 'tower', 'ruin'] },
] as const;
const MAX_GOALS = 5;
/** From the goal's edge. The nearest leaves room for a herd, and the farthest still shows at the shortest view distance. */
const WALKS_BLOCKS = [24, 42, 62];
/** The goal stands to one side of the picture, as far as leaves it on a phone's upright screen. */
const TURNS = [-11, 11];
const SHORTLIST_LENGTH = 6;
const MAX_SLOPE = 0.5;
/** Where the first herd grazes. */
const PASTURE_BLOCKS = [6, 13, 21];
const SIGHT_BLOCKS = 900;

interface Outlook {
  pose: Pose;
  goal: Landmark;
  rating: number;
}

/** Whether a line misses every tree's crown. */
function clearsTrees({ features }: NaturalWorld, from: Vec3, to: Vec3): boolean {
  const steps = Math.ceil(Math.hypot(to[0] - from[0], to[2] - from[2]) / 3);
  for (let step = 0; step < steps; step++) {
    const [x, y, z] = from.map((start, axis) => lerp(start, to[axis], step / steps));
    const tree = features.inCell(Math.floor(x / FEATURE_CELL_BLOCKS), Math.floor(z / FEATURE_CELL_BLOCKS));
    if (tree?.shape.crown && y < tree.y + tree.shape.crown.top) return false;
  }
  return true;
}

/** Its top, and three points at the height of roofs, across it as seen from the eye. */
function targetsOf({ position: [x, y, z], radius, top }: Landmark, yaw: number): Vec3[] {
  return [
    top,
    ...[-0.5, 0, 0.5].map((side): Vec3 => {
      const point = ahead({ x, z }, yaw + 90, side * radius);
      return [point.x, y + 5, point.z];
    }),
  ];
}

function outlookFrom(scout: Scout, point: Point, goal: Landmark): Outlook | [] {
  const { height, waterY, slope } = scout.terrain.siteAt(point.x, point.z);
  if (height <= waterY || slope > MAX_SLOPE) return [];
  const { position } = poseAt(point, height + 1 + EYE_HEIGHT, 0, 0);
  const { yaw, pitch } = lookAt(position, goal.position);
  const hasPasture = PASTURE_BLOCKS.every((distance) => {
    const { x, z } = ahead(point, yaw, distance);
    const site = scout.siteAt(x, z);
    return site.height >= site.waterY && site.height <= height + 1 && site.height > height - 0.5 * distance;
  });
  if (!hasPasture || !clearsLand(scout.terrain, position, goal.top)) return [];

  const site = scout.siteAt(point.x, point.z);
  const { frozen, treeCover } = scout.terrain.biomes[site.biome];
  const rating =
    // From a rise, the roofs and fields lie open.
    2 * enough(position[1] - goal.position[1], 14) +
    sideLight(yaw) -
    Number(frozen ?? false) -
    treeCover(site) -
    Math.hypot(point.x, point.z) / 900 +
    2 * sunOdds(scout, point);
  return { pose: { position, yaw, pitch: clamp(pitch / 2, 0, 5) }, goal, rating };
}

function findOutlooks(world: NaturalWorld, scout: Scout, goals: Landmark[]): Outlook[] {
  const all = goals.flatMap((goal) =>
    headings(20).flatMap((bearing) => {
      const middle = { x: goal.position[0], z: goal.position[2] };
      return WALKS_BLOCKS.flatMap((walk) => outlookFrom(scout, ahead(middle, bearing, goal.radius + walk), goal));
    }),
  );
  return best(all, 60, ({ rating }) => rating).flatMap(({ pose, goal, rating }) => {
    const isSeen = (target: Vec3): boolean =>
      clearsLand(scout.terrain, pose.position, target) && clearsTrees(world, pose.position, target);
    const shown = share(targetsOf(goal, pose.yaw), isSeen);
    if (shown < 0.5) return [];
    const turned = TURNS.map((turn) => ({ ...pose, yaw: pose.yaw + turn })).map((other) => ({
      pose: other,
      goal,
      rating: rating + 3 * shown + rateHorizon(scout, other),
    }));
    return best(turned, 1, (outlook) => outlook.rating);
  });
}

/** Open, sunlit ground near the origin, which looks over a pasture to a village and the land beyond it. */
export function findSpawn(world: NaturalWorld): Pose {
  const { terrain, landmarks, caves } = world;
  // The first frame waits for this, so it makes none of what lies deep under the grass.
  const generate = (x: number, z: number): ReturnType<NaturalWorld['generate']> => {
    const minSection = (terrain.heightAt(x * 16 + 8, z * 16 + 8) - 8) >> 4;
    return world.generate(x, z, { minSection, sectionCount: RANGE.sectionCount - minSection });
  };
  const scout = new Scout({ terrain, caves, generate }, SIGHT_BLOCKS);
  for (const search of SEARCHES) {
    const goals = findLandmarks(terrain, landmarks, { x: 0, z: 0, ...search }).slice(
      0,
      search.radius > 900 ? 4 * MAX_GOALS : MAX_GOALS,
    );
    const shortlist: Outlook[] = [];
    for (const outlook of best(findOutlooks(world, scout, goals), Infinity, ({ rating }) => rating)) {
      if (canStand(scout, outlook.pose) && shortlist.push(outlook) === SHORTLIST_LENGTH) break;
    }
    const [winner] = best(
      shortlist,
      1,
      ({ pose, rating }) => rating + 3 * sunlitForeground(scout, pose) - rateFaults(scout.frame(pose, 16), pose),
    );
    if (winner) return winner.pose;
  }
  // A world must open, though no seed is known to come to this.
  return poseAt({ x: 0, z: 0 }, scout.surfaceY(0, 0) + 1 + EYE_HEIGHT, 0, 0);
}
