import type { Landmark } from '../../../../api/world';
import { lookAt, type Pose } from '../../../../core/camera';
import type { Vec3 } from '../../../../core/coordinates';
import { clamp, lerp } from '../../../../core/math';
import { FEATURE_CELL_BLOCKS } from '../../common/features/features';
import { clearsLand, findLandmarks } from '../../common/landmarks';
import { RANGE } from '../../common/levels';
import { BLOCK } from '../../common/palette';
import { ahead, best, enough, headings, type Point, pointOf, poseAt, share } from '../../common/views/composition';
import { EYE_HEIGHT, Scout } from '../../common/views/scout';
import { canStand, rateFaults, sunlitForeground } from '../../common/views/standing';
import { sideLight, sunOdds } from '../../common/views/sunlight';
import type { NaturalWorld } from '../natural-world';
import { rateHorizon } from './horizon';

/** The search widens, and takes in other things than villages, only if nothing nearer will do. */
const SEARCHES = [
  { radius: 1500, kinds: ['village'], goalCount: 9 },
  { radius: 4000, kinds: ['village', 'tower', 'ruin'], goalCount: 60 },
] as const;
/** From the goal's edge. The nearest leaves room for a herd, and the farthest still shows at `minimal`. */
const WALKS_BLOCKS = [12, 26, 42, 58];
/** The sun rakes all of these from the side or from behind. */
const YAWS = headings(30).filter((yaw) => sideLight(yaw) > 0.5);
/** The goal stands to one side of the picture, as far as leaves it on a phone's upright screen. */
const TURNS = [-11, 11];
const SHORTLIST_LENGTH = 5;
const MAX_SLOPE = 0.5;
/** Where the first herd grazes. */
const PASTURE_BLOCKS = [6, 13, 21];
const SIGHT_BLOCKS = 900;
/** To the four feature cells nearest a point. */
const CORNERS = [-0.5, 0.5].flatMap((east) => [-0.5, 0.5].map((south) => [east, south]));

interface Outlook {
  pose: Pose;
  goal: Landmark;
  rating: number;
}

/** Whether a line misses every tree's crown. */
function clearsTrees({ features }: NaturalWorld, from: Vec3, to: Vec3): boolean {
  const steps = Math.ceil(Math.hypot(to[0] - from[0], to[2] - from[2]) / 4);
  for (let step = 0; step < steps; step++) {
    const [x, y, z] = from.map((start, axis) => lerp(start, to[axis], step / steps));
    for (const [east, south] of CORNERS) {
      const tree = features.inCell(
        Math.floor(x / FEATURE_CELL_BLOCKS + east),
        Math.floor(z / FEATURE_CELL_BLOCKS + south),
      );
      const crown = tree?.shape.crown;
      if (crown && y < tree.y + crown.top && Math.hypot(tree.x - x, tree.z - z) < crown.radius) return false;
    }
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

/** How much of the pasture shows. The brow of a hill would hide a herd that stands just past it. */
function pastureShown({ terrain }: Scout, pose: Pose): number {
  const seen = [-16, 0, 16].flatMap((bearing) => {
    let brow = -Infinity;
    return [2, 4, 6, 8, 11, 14, 17].flatMap((distance) => {
      const { x, z } = ahead(pointOf(pose), pose.yaw + bearing, distance);
      const grade = (terrain.heightAt(x, z) + 1 - pose.position[1]) / distance;
      brow = Math.max(brow, grade);
      return distance > 10 ? grade === brow : [];
    });
  });
  return share(seen, Boolean);
}

function outlookFrom(scout: Scout, point: Point, goal: Landmark): Outlook | [] {
  const { terrain } = scout;
  const site = terrain.siteAt(point.x, point.z);
  const { height } = site;
  if (height <= site.waterY || height < goal.position[1] - 2 || site.slope > MAX_SLOPE) return [];
  const { position } = poseAt(point, height + 1 + EYE_HEIGHT, 0, 0);
  const { yaw, pitch } = lookAt(position, goal.position);
  const drops = PASTURE_BLOCKS.map((distance) => {
    const { x, z } = ahead(point, yaw, distance);
    const ground = terrain.heightAt(x, z);
    return ground < terrain.waterAt(x, z) ? Infinity : (height - ground) / distance;
  });
  if (drops.some((drop) => drop < 0 || drop > MAX_SLOPE) || !clearsLand(terrain, position, goal.top)) return [];

  const rating =
    // From a rise, the roofs and fields lie open. From level ground, half the picture is the grass at one's feet.
    3 * enough(position[1] - goal.position[1], 16) +
    enough(drops[0], 0.25) +
    1.5 * enough(drops[1], 0.25) +
    2.5 * Number(terrain.groundAt(site)?.top === BLOCK.grass_block) +
    0.5 * sideLight(yaw) -
    terrain.biomes[site.biome].treeCover(site) -
    // The taiga's glades are open, but bleak for a first sight.
    2 * site.frost -
    Math.hypot(point.x, point.z) / 1200;
  return { pose: { position, yaw, pitch: clamp(pitch / 2, 0, 6) }, goal, rating };
}

function findOutlooks(world: NaturalWorld, scout: Scout, goals: Landmark[]): Outlook[] {
  const promising = goals.flatMap((goal) => {
    const middle = { x: goal.position[0], z: goal.position[2] };
    const round = YAWS.flatMap((yaw) =>
      WALKS_BLOCKS.flatMap((walk) => outlookFrom(scout, ahead(middle, yaw, -goal.radius - walk), goal)),
    );
    // A few for each goal, or one fine hill with a wood on it would leave no others.
    return best(round, 14, ({ rating }) => rating);
  });
  return promising.flatMap(({ pose, goal, rating: footing }) => {
    const pasture = pastureShown(scout, pose);
    if (pasture < 0.4) return [];
    const isSeen = (target: Vec3): boolean =>
      clearsLand(scout.terrain, pose.position, target) && clearsTrees(world, pose.position, target);
    const shown = share(targetsOf(goal, pose.yaw), isSeen);
    if (shown < 0.5) return [];
    const rating = footing + 2 * pasture + 4 * shown + 2.5 * sunOdds(scout, pointOf(pose));
    const turned = TURNS.map((turn) => ({ ...pose, yaw: pose.yaw + turn })).map((other) => ({
      pose: other,
      goal,
      rating: rating + rateHorizon(scout, other),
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
    const goals = findLandmarks(terrain, landmarks, { x: 0, z: 0, ...search }).slice(0, search.goalCount);
    const shortlist: Outlook[] = [];
    for (const outlook of best(findOutlooks(world, scout, goals), Infinity, ({ rating }) => rating)) {
      if (canStand(scout, outlook.pose) && shortlist.push(outlook) === SHORTLIST_LENGTH) break;
    }
    const winner = best(shortlist, 1, ({ pose, rating }) => {
      const frame = scout.frame(pose, 20);
      const distant = share(frame, ({ distance }) => distance > 40 && distance < Infinity);
      return rating + 4 * sunlitForeground(scout, pose) + 3 * enough(distant, 0.25) - 2 * rateFaults(frame, pose);
    }).at(0);
    if (winner) return winner.pose;
  }
  // A world must open, though no seed is known to come to this.
  return poseAt({ x: 0, z: 0 }, scout.surfaceY(0, 0) + 1 + EYE_HEIGHT, 0, 0);
}
