import type { Pose } from '../../../../core/camera';
import { AIR } from '../../../../engine/blocks/states';
import { LAVA_CEILING } from '../levels';
import { BLOCK } from '../palette';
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
  poseAt,
  share,
} from './composition';
import type { Hit, Scout } from './scout';

const LAVA_SURFACE_Y = LAVA_CEILING - 1;
const EYE_Y = LAVA_CEILING + 3.1;
const SIGHT_BLOCKS = 44;
const MIN_LAVA_SHARE = 0.03;
/** Lava's light is too dim to show a wall beyond this many steps. */
const GLOW_STEPS = 10;
/** Offsets along x and z at which to look for the lava that lights a wall, nearest first. */
const PROBES = [...outward(2, 8)]
  .map(({ x, z }) => ({ x, z, steps: Math.abs(x) + Math.abs(z) }))
  .sort((a, b) => a.steps - b.steps);

/** About how well the lava lights what a ray met, from 0 to 1. */
function glow(scout: Scout, { distance, outside: [x, y, z] }: Hit): number {
  if (distance > SIGHT_BLOCKS) return 0;
  const rise = Math.floor(y) - LAVA_SURFACE_Y;
  for (const probe of PROBES) {
    if (rise + probe.steps >= GLOW_STEPS) break;
    // Lava under a lid of rock lights nothing.
    const isLit = scout.blockAt(x + probe.x, LAVA_CEILING, z + probe.z) === AIR;
    if (isLit && scout.blockAt(x + probe.x, LAVA_SURFACE_Y, z + probe.z) === BLOCK.lava) {
      return 1 - (rise + probe.steps) / GLOW_STEPS;
    }
  }
  return 0;
}

function rate(scout: Scout, pose: Pose): number {
  const frame = scout.frame(pose, SIGHT_BLOCKS);
  const lava = share(frame, ({ state }) => state === BLOCK.lava);
  if (lava < MIN_LAVA_SHARE) return -Infinity;
  const glows = frame.map((hit) => glow(scout, hit));
  const dark = share(glows, (amount) => amount === 0);
  const shore = share(frame, ({ state, position }) => state !== BLOCK.lava && position[1] < LAVA_CEILING + 1);
  const litDepth = frame.filter(({ distance }, ray) => distance > 17 && glows[ray] > 0).length / frame.length;
  const composition = 3 * enough(litDepth, 0.3) + 2 * enough(outlineShare(frame), 0.2);
  const rocks = new Set(frame.filter((_, ray) => glows[ray] > 0).map(({ state }) => state)).size;
  return (
    3 * enough(shore, 0.2) - 5 * dark + composition + 0.15 * rocks - 8 * Math.abs(lava - 0.22) - 9 * crowding(frame, 9)
  );
}

/** A hall with a lava lake, whose roof is low enough to catch the glow. */
export function findCave(scout: Scout): Pose | undefined {
  const isOpen = ({ x, z }: Point, y: number): boolean => scout.world.caves.sample(x, y, z) < 0;
  const lakes = firstPlaces(
    outward(12, 1200),
    240,
    20,
    (point) => isOpen(point, LAVA_SURFACE_Y) && isOpen(point, EYE_Y + 1),
  );
  const halls = best(lakes, 12, (point) => {
    const ring = [9, 17].flatMap((distance) => headings(8).map((yaw) => ahead(point, yaw, distance)));
    const openAt = (y: number): number => share(ring, (other) => isOpen(other, y));
    return (
      enough(openAt(LAVA_SURFACE_Y), 0.55) +
      enough(openAt(EYE_Y), 0.7) -
      0.5 * openAt(LAVA_SURFACE_Y + 9) -
      openAt(LAVA_SURFACE_Y + 13)
    );
  });
  const poses = halls.flatMap((hall) =>
    headings(8).flatMap((yaw) => [-6, -12, -18].map((distance) => poseAt(ahead(hall, yaw, distance), EYE_Y, yaw, 2))),
  );
  return best(poses, 1, (pose) => (scout.hasRoom(pose.position) ? rate(scout, pose) : -Infinity))[0];
}
