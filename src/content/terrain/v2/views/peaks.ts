import { lookAt, type Pose } from '../../../../core/camera';
import type { Vec3 } from '../../../../core/coordinates';
import { clearsLand } from '../../common/landmarks';
import { BLOCK } from '../../common/palette';
import { climb } from '../../common/views/climb';
import {
  ahead,
  best,
  croppedSkyline,
  crowding,
  enough,
  firstPlaces,
  headings,
  outward,
  poseAt,
  share,
  skyShare,
} from '../../common/views/composition';
import type { Scout } from '../../common/views/scout';
import { sideLight, sunlitShare } from '../../common/views/sunlight';

const HIGH_GROUND_Y = 240;
const DISTANCES = [280, 400];
/** The eye hovers this far below the summit, so the mountain towers over it with its foot still in the frame. */
const EYE_BELOW_SUMMIT = 120;
const LEAST_CLEARANCE = 30;
/** Puts the summit on the upper third, a little off centre. */
const [SUMMIT_RISE_DEGREES, SUMMIT_SIDE_DEGREES] = [17, 9];

function shotsOf(scout: Scout, summit: Vec3): { pose: Pose; promise: number }[] {
  return headings(12).flatMap((yaw) =>
    DISTANCES.flatMap((distance) => {
      const point = ahead({ x: summit[0], z: summit[2] }, yaw, -distance);
      const y = Math.max(scout.surfaceY(point.x, point.z) + LEAST_CLEARANCE, summit[1] - EYE_BELOW_SUMMIT);
      const { position } = poseAt(point, Math.round(y), 0, 0);
      if (!clearsLand(scout.terrain, position, [summit[0], summit[1] + 6, summit[2]])) return [];
      const aim = lookAt(position, summit);
      const pose = { position, yaw: aim.yaw + SUMMIT_SIDE_DEGREES, pitch: aim.pitch + SUMMIT_RISE_DEGREES };
      return { pose, promise: sideLight(pose.yaw) + summit[1] / 40 + 3 * enough(-aim.pitch, 20) };
    }),
  );
}

/** A snowy summit, from the air over a valley at its foot. */
export function findPeaks(scout: Scout): Pose | undefined {
  const massifs = firstPlaces(outward(128, 16_000), 6, 450, ({ x, z }) => scout.terrain.heightAt(x, z) > HIGH_GROUND_Y);
  const shots = massifs.flatMap((point) => shotsOf(scout, climb(scout, point, [80, 80, 40, 40, 20, 10, 5])));
  return best(
    best(shots, 16, ({ promise }) => promise),
    1,
    ({ pose, promise }) => {
      const frame = scout.frame(pose, 0);
      const shareOf = (block: number): number => share(frame, ({ state }) => state === block);
      return (
        promise +
        2 * sunlitShare(scout, frame) +
        enough(shareOf(BLOCK.snow_block), 0.1) +
        enough(shareOf(BLOCK.grass_block), 0.2) +
        enough(shareOf(BLOCK.water), 0.03) -
        4 * Math.abs(skyShare(frame) - 0.35) -
        3 * croppedSkyline(frame) -
        6 * crowding(frame, 90)
      );
    },
  ).at(0)?.pose;
}
