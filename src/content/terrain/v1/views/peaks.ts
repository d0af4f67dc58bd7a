import { lookAt, lookDirection, type Pose } from '../../../../core/camera';
import type { Vec3 } from '../../../../core/coordinates';
import { WATER_LEVEL } from '../levels';
import { BLOCK } from '../../common/palette';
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
import { climb } from '../../common/views/climb';
import { sideLight, sunlitShare } from '../../common/views/sunlight';

const HIGH_GROUND_Y = 245;
const SUMMIT_ZONE_Y = 215;
const DISTANCE_BLOCKS = 140;
/** The eye hovers this far below the summit, so the mountain towers over it with its foot still in the frame. */
const EYE_BELOW_SUMMIT = 84;
/** Puts the summit on the upper third, a little off centre. */
const [SUMMIT_RISE_DEGREES, SUMMIT_SIDE_DEGREES] = [22, 9];

interface Shot {
  pose: Pose;
  summit: Vec3;
}

function shotsOf(scout: Scout, summit: Vec3): Shot[] {
  return headings(16).flatMap((yaw) => {
    const point = ahead({ x: summit[0], z: summit[2] }, yaw, -DISTANCE_BLOCKS);
    const ground = Math.max(WATER_LEVEL, scout.terrain.heightAt(point.x, point.z));
    const { position } = poseAt(point, Math.round(Math.max(ground + 22, summit[1] - EYE_BELOW_SUMMIT)), 0, 0);
    const aim = lookAt(position, summit);
    const { distance } = scout.cast(position, lookDirection(aim.yaw, aim.pitch), 0);
    if (distance < DISTANCE_BLOCKS - 15) return [];
    const pose = { position, yaw: aim.yaw + SUMMIT_SIDE_DEGREES, pitch: aim.pitch + SUMMIT_RISE_DEGREES };
    return { pose, summit };
  });
}

/** A snowy summit, from the air over its wooded foot. */
export function findPeaks(scout: Scout): Pose | undefined {
  const massifs = firstPlaces(outward(56, 12_000), 4, 220, ({ x, z }) => scout.terrain.heightAt(x, z) > HIGH_GROUND_Y);
  const shots = massifs.flatMap((point) => shotsOf(scout, climb(scout, point)));
  const rateStance = ({ pose, summit }: Shot): number =>
    sideLight(pose.yaw) + summit[1] / 40 + enough(summit[1] - pose.position[1], EYE_BELOW_SUMMIT) * 2;
  const ranked = best(best(shots, 20, rateStance), Infinity, (shot) => {
    const frame = scout.frame(shot.pose, 0);
    const shareOf = (block: number): number => share(frame, ({ state }) => state === block);
    return (
      rateStance(shot) +
      1.5 * sunlitShare(scout, frame) +
      enough(shareOf(BLOCK.snow_block), 0.12) +
      1.5 *
        enough(
          share(frame, ({ distance, position }) => distance < 200 && position[1] > SUMMIT_ZONE_Y),
          0.15,
        ) +
      enough(shareOf(BLOCK.grass_block), 0.15) +
      0.5 * enough(shareOf(BLOCK.water), 0.03) -
      4 * Math.abs(skyShare(frame) - 0.4) -
      3 * croppedSkyline(frame) -
      6 * crowding(frame, 60)
    );
  });
  return ranked.find(({ pose }) => scout.hasRoom(pose.position) && crowding(scout.frame(pose, 14), 14) === 0)?.pose;
}
