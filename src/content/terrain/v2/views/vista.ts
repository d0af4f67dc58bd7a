import type { Pose } from '../../../../core/camera';
import { best, crowding, headings, outward, poseAt, skyShare } from '../../common/views/composition';
import type { Scout } from '../../common/views/scout';
import { sideLight, sunlitShare } from '../../common/views/sunlight';
import { rateHorizon } from './horizon';

/** High enough to see over woods and foothills, and low enough for mountains to stand against the sky. */
const HEIGHT_ABOVE_GROUND = 64;
const HIGHEST_EYE_ABOVE_SEA = 130;
const PITCH = 9;

/** From high above, over water and woods to a range. */
export function findVista(scout: Scout): Pose | undefined {
  const poses = [...outward(240, 2160)].flatMap((point) => {
    const y = scout.surfaceY(point.x, point.z) + HEIGHT_ABOVE_GROUND;
    if (y > scout.terrain.seaY + HIGHEST_EYE_ABOVE_SEA) return [];
    return headings(7).flatMap((yaw) => (sideLight(yaw) > 0.4 ? poseAt(point, y, yaw, PITCH) : []));
  });
  const rate = (pose: Pose): number => rateHorizon(scout, pose) + sideLight(pose.yaw);
  return best(best(poses, 12, rate), 1, (pose) => {
    const frame = scout.frame(pose, 0);
    return rate(pose) + 2 * sunlitShare(scout, frame) - 8 * crowding(frame, 90) - 3 * Math.abs(skyShare(frame) - 0.35);
  }).at(0);
}
