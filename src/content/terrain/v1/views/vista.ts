import type { Pose } from '../../../../core/camera';
import { best, croppedSkyline, crowding, headings, outward, poseAt, skyShare } from '../../common/views/composition';
import { rateLandscape } from './landscape';
import type { Scout } from '../../common/views/scout';
import { sunlitShare } from '../../common/views/sunlight';

/** High enough to see over hills and woods, and low enough to keep the ground out of the fog. */
const LOWEST_EYE_Y = 212;
const HEIGHT_ABOVE_GROUND = 48;
const PITCH = 16;

/** From high above, over land with water, woods and heights in it. */
export function findVista(scout: Scout): Pose | undefined {
  const poses = [...outward(96, 960)].flatMap((point) => {
    const y = Math.max(LOWEST_EYE_Y, scout.terrain.heightAt(point.x, point.z) + HEIGHT_ABOVE_GROUND);
    return headings(6).map((yaw) => poseAt(point, y, yaw, PITCH));
  });
  const rate = (pose: Pose): number => rateLandscape(scout, pose) - (pose.position[1] - LOWEST_EYE_Y) / 40;
  return best(best(poses, 24, rate), 1, (pose) => {
    const frame = scout.frame(pose, 0);
    return (
      rate(pose) +
      1.5 * sunlitShare(scout, frame) -
      2.5 * croppedSkyline(frame) -
      8 * crowding(frame, 80) -
      3 * Math.abs(skyShare(frame) - 0.35)
    );
  })[0];
}
