import { lerp, smoothstep } from '../../../../core/math';
import { LOWEST_GROUND, SEA_Y } from '../levels';
import type { Locale } from './locale';
import type { Point } from './point';

/** Beaches, cliffs and their stacks, and the sea's floor. */
export function meetSea(point: Point, locale: Locale): void {
  const { coast, warmth, uplift, hardness, hill, knoll, crag } = locale;
  const cliff = smoothstep(0.05, 0.25, hardness + uplift) * smoothstep(SEA_Y + 3, SEA_Y + 12, point.elevation);
  const shelf = smoothstep(0.5, 0.62, warmth) * smoothstep(0.25, -0.1, hardness);
  const out = -coast - 170 * shelf;
  const depth =
    Math.min(-coast / 22, 4 + 2.5 * knoll + crag) +
    3 * cliff * smoothstep(-200, -40, coast) +
    (22 + 4 * hill + 1.5 * knoll) * smoothstep(30, 420, out);
  point.reef = shelf * smoothstep(-30, -80, coast) * smoothstep(130, 30, out);
  const floor = Math.max(SEA_Y + 0.6 - depth + 1.6 * point.reef * crag, LOWEST_GROUND);
  const beach =
    coast < 0
      ? floor
      : lerp(floor, point.elevation, smoothstep(10, 240, coast) * 0.6 + 0.4 * smoothstep(10, 90, coast));

  // A stack is a piece of the cliff that the sea has cut off.
  const stack = 46 * (crag * 0.6 + knoll * 0.6 - 0.52) - Math.max(-coast - 50, 0) / 3;
  const inside = Math.max(coast + 7 * crag + 16 * knoll, stack);
  // Where a range meets the sea, it slopes down to a cliff of the usual height.
  const tallest = SEA_Y + 40 + 16 * hill + 7 * knoll + Math.max(inside, 0) * (0.9 + 0.12 * crag);
  const top = lerp(SEA_Y, Math.min(point.elevation, tallest), 0.7 + 0.3 * smoothstep(-30, 14, coast));
  const face = lerp(Math.min(floor, SEA_Y - 2), top, smoothstep(-2, 3, inside));
  point.elevation = lerp(Math.min(beach, point.elevation + 1), face, cliff);
  point.coast = lerp(coast, inside, cliff * smoothstep(-120, -60, coast));
  point.steepness = inside < -16 && coast < 0 ? 0 : point.steepness + cliff * smoothstep(16, 8, inside);
  if (cliff < 0.9 || inside > 14) return;
  point.hollowY = SEA_Y - 1;
  point.hollow = Math.min(0.6 * (top - SEA_Y), 9 + 14 * crag - 1.8 * inside);
}
