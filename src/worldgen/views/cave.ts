import type { Pose } from '../../core/camera';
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
const EYE_Y = LAVA_CEILING + 3.6;
const SIGHT_BLOCKS = 44;
const LAVA_LIGHT = 15;
/** Steps along x and z at which to look for the lava that lights a wall. */
const PROBES = [0, 3, -3].flatMap((x) => [0, 3, -3].map((z) => [x, z]));

/** About how much of the lava's light reaches a wall, from 0 to 1. */
function glow(scout: Scout, { state, distance, position: [x, y, z] }: Hit): number {
  if (state === BLOCK.lava || distance > SIGHT_BLOCKS) return 0;
  const probe = PROBES.find(([east, south]) => scout.blockAt(x + east, LAVA_SURFACE_Y, z + south) === BLOCK.lava);
  const blocksAway = probe ? y - LAVA_SURFACE_Y + Math.abs(probe[0]) + Math.abs(probe[1]) : LAVA_LIGHT;
  return Math.max(0, 1 - blocksAway / LAVA_LIGHT);
}

function rate(scout: Scout, pose: Pose): number {
  const frame = scout.frame(pose, SIGHT_BLOCKS);
  const lava = share(frame, ({ state }) => state === BLOCK.lava);
  if (lava === 0) return -Infinity;
  const litWalls = frame.reduce((sum, hit) => sum + glow(scout, hit), 0) / frame.length;
  const depth = share(frame, ({ distance }) => distance > 18 && distance <= SIGHT_BLOCKS);
  const shore = share(frame, ({ state, position }) => state !== BLOCK.lava && position[1] < EYE_Y - 1.5);
  const composition = 1.5 * enough(depth, 0.3) + enough(shore, 0.2) + 2 * enough(outlineShare(frame), 0.2);
  const rocks = new Set(frame.filter(({ distance }) => distance < 22).map(({ state }) => state)).size;
  return 6 * litWalls + composition + 0.15 * rocks - 5 * Math.abs(lava - 0.2) - 9 * crowding(frame, 9);
}

/** A hall with a lava lake, whose roof is low enough to catch the glow. */
export function findCave(scout: Scout): Pose | undefined {
  const isOpen = ({ x, z }: Point, y: number): boolean => scout.world.caves.sample(x, y, z) < 0;
  const lakes = firstPlaces(
    outward(12, 1200),
    90,
    20,
    (point) => isOpen(point, LAVA_SURFACE_Y) && isOpen(point, EYE_Y + 2),
  );
  const halls = best(lakes, 8, (point) => {
    const ring = [9, 17].flatMap((distance) => headings(8).map((yaw) => ahead(point, yaw, distance)));
    const openAt = (y: number): number => share(ring, (other) => isOpen(other, y));
    return enough(openAt(LAVA_SURFACE_Y), 0.7) + enough(openAt(EYE_Y), 0.7) - openAt(LAVA_SURFACE_Y + 13);
  });
  const poses = halls.flatMap((hall) =>
    headings(8).flatMap((yaw) => [0, -7, -14].map((distance) => poseAt(ahead(hall, yaw, distance), EYE_Y, yaw, 4))),
  );
  return best(poses, 1, (pose) => (scout.hasRoom(pose.position) ? rate(scout, pose) : -Infinity))[0];
}
