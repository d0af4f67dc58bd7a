import type { Pose } from '../../../../core/camera';
import { AIR } from '../../../../engine/blocks/states';
import { BLOCK } from '../palette';
import { ahead, best, crowding, enough, headings, poseAt, share } from './composition';
import { findOpenWater } from './lake';
import type { Scout } from './scout';

const EYE_DEPTH = 3.4;
/** Water hides what lies farther away. */
const SIGHT_BLOCKS = 20;

function rate(scout: Scout, pose: Pose): number {
  const frame = scout.frame(pose, SIGHT_BLOCKS + 4, BLOCK.water);
  const inSight = (matches: (state: number) => boolean): number =>
    share(frame, ({ state, distance }) => distance < SIGHT_BLOCKS && matches(state));
  return (
    enough(
      inSight((state) => state === BLOCK.kelp || state === BLOCK.kelp_plant),
      0.16,
    ) +
    enough(
      inSight((state) => state === BLOCK.seagrass),
      0.12,
    ) +
    enough(
      inSight((state) => state === BLOCK.sand),
      0.2,
    ) +
    enough(
      inSight((state) => state === AIR),
      0.15,
    ) -
    14 * crowding(frame, 5)
  );
}

/** Between a lake's surface and its bed, looking at kelp and seagrass. */
export function findUnderwater(scout: Scout): Pose | undefined {
  const poses = findOpenWater(scout, 7, 7).flatMap((middle) =>
    headings(6).flatMap((yaw) =>
      [-7, 3].map((distance) =>
        poseAt(ahead(middle, yaw, distance), scout.terrain.waterAt(middle.x, middle.z) - EYE_DEPTH, yaw, 6),
      ),
    ),
  );
  return best(poses, 1, (pose) => (scout.hasRoom(pose.position, BLOCK.water) ? rate(scout, pose) : -Infinity))[0];
}
