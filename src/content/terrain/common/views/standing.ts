// What makes a good place for a player to start.
import type { Pose } from '../../../../core/camera';
import { LEAVES } from '../palette';
import { ahead, croppedSkyline, crowding, pointOf, share } from './composition';
import { EYE_HEIGHT, type Hit, isClear, type Scout } from './scout';
import { isSunlit } from './sunlight';

/** The foreground: bearings and distances from the player. */
const FOREGROUND = [
  [0, 0],
  [-30, 6],
  [30, 6],
  [0, 11],
];
const TREE_SHADOW_BLOCKS = 32;
const LONGEST_TREE_SHADOW_BLOCKS = 100;

export function canStand(scout: Scout, { position }: Pose): boolean {
  const [x, eyeY, z] = position;
  const feetY = Math.round(eyeY - EYE_HEIGHT);
  return !isClear(scout.blockAt(x, feetY - 1, z)) && isClear(scout.blockAt(x, feetY, z)) && scout.hasRoom(position);
}

export function sunlitForeground(scout: Scout, pose: Pose): number {
  return share(FOREGROUND, ([bearing, distance]) => {
    const { x, z } = ahead(pointOf(pose), pose.yaw + bearing, distance);
    return isSunlit(scout, [x + 0.5, scout.terrain.heightAt(x, z) + 1.5, z + 0.5], TREE_SHADOW_BLOCKS);
  });
}

/** The exact answer, which is too dear to get for every candidate. */
export function standsInSun(scout: Scout, { position: [x, eyeY, z] }: Pose): boolean {
  return isSunlit(scout, [x, eyeY - EYE_HEIGHT + 0.5, z], LONGEST_TREE_SHADOW_BLOCKS);
}

/** What spoils the picture from a standing player's eye: leaves and walls close by, and a skyline that is cut off. */
export function rateFaults(frame: readonly Hit[], pose: Pose): number {
  const nearLeaves = share(frame, ({ state, distance }) => LEAVES.has(state) && distance < 26);
  const obstacles = share(
    frame,
    ({ distance, position }) => distance < 8 && position[1] > pose.position[1] - EYE_HEIGHT,
  );
  return 6 * (crowding(frame, 12) + nearLeaves) + 12 * obstacles + 3 * croppedSkyline(frame);
}
